BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE archives (
	partie_id VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	premier INTEGER NOT NULL, 
	contenu BLOB NOT NULL, 
	PRIMARY KEY (partie_id, numero)
);
INSERT INTO "archives" VALUES('1k52x65qhv8se4asfxx31kxgq38',9,1,X'78BB9D40E81F33E402E5341D431D131D436059686801526C60062675A090A482DD27BF143590527381F55926B8BD000917224C8387B7CFE19589F88DC35507205B83B50D845AF6E3AC2F033D60D5A59133B8BA0C7481095860549C864815A7111115A7B18E91652C72F18CE40A236457983BC32C357101BBC21CEE0A530F4A5D61A0636C84CB15C6C8AE308634184C83F1351888B0D1D052C7D818C546A26A92D4F4C41CA26A1250DD8192734035095264A337960DB34D8D2ACC4C0BB34AD20D0D5372B38C2DCB53728D4A2A2D53CD81090900818900C3');
INSERT INTO "archives" VALUES('1k52x65qhy20n50kwxw966grhfv',17,1,X'78BB9D40E81F33E402260B631D606E43C6C052D1D002A4CDC00C4CEA1800450D90214985BD67DEE115C5A841979A0BACE532C1AD0852AB80C4B24C70F90C360DCE43379018071AC38CF4CF4D2C22D67DB8AA9ADC4C60C98AE25C7055090C0603D46A064DA1219242637C0A8D91149A1165B1890191161BE2752192C5861644596C8CD723C8169B1369B111713E36B424D26263BC0A912C363642A93E89A9F1B064F134707D8B94B58DD06B3B63506D070099891DD2');
INSERT INTO "archives" VALUES('1k52x65qhyvxhayryx94yk90p33',23,1,X'78BB9D40E81F33E48A36D63124021A014B4A430B9051066660122866401892542978E61D5E518C1AC4A9B9C0DA3013DCDA20B5AAF0CF4D2C22D630D4FA03D9D10599A09485DA52CB81D4E286F8141A11AB70A8996844AC8978150E35138D893511AFC2A166A2094AD38198DA1E4BF1969893990E2DAF08946EB5B100D1C26FF2');
INSERT INTO "archives" VALUES('1k52x65qhz8k2b5rb2zaqk5rh88',5,1,X'78BB9D40E81F33E48A3606E634AE68430B9032033330A963485261EE99777845316AD0A4E6026BB14C702B81D422BE24B5A41466188C83DB38D4921FD9D9C02028051676A8ADACC4625019895222125388618935E222AC3616004645758F');
INSERT INTO "archives" VALUES('1k52x65qj7enjd8h7pzdyxc0r98',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E28905ACA3F6EEE7FDCBC9A58E30655E18FAB6C27BFFC36A272F91D8DBB8169844894303914CB8929EFB12470843D7813776D2C000C3AD6FD');
INSERT INTO "archives" VALUES('1k52x65qj88g2ky4t980kpsmp6e',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E28905ACA3F6EEE7FDCBC9A58E30655E18FAB6C27BFFC36A272F91D8DBB8169844894303914CB8929EFB12470843D7813776D2C000C3AD6FD');
INSERT INTO "archives" VALUES('1k52x65qj95m4d8mcx6ng97gega',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D01F37F73F6E5E8D1A3EA9B9C0AA2C13DC5420B59CF739BC329158C30655E18FAB6C1FB8F23A1A7783D2089108617228961353BE6349D0087BF026E6DA5800365ED29C');
INSERT INTO "archives" VALUES('1k52x65qja2hf8en5gvrydtv3he',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E28905ACA3F6E5AF3B8693DB1C60DAAC21F57D94E7EF96D44E5F23B1A7703D3089128617228961353DE6349E0087BF026EEDA580048F9D71C');
INSERT INTO "archives" VALUES('1k52x65qjawac1qv7gyeyx32arp',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E28905ACA0780B21AB1A60DAAB21F7FD18E5E581B6214D606542EACA371B7268D1029102687623931853B96D48CB0076F4AAE8D050021D1CFDC');
INSERT INTO "archives" VALUES('1k52x65qjbqsx0s9f05kfm5mxwn',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D01F37AD79DCB41E357C527381555926B8A9406A39FFB8B9FF71F36A628D1B54C53FAED29DFC12DC88CA257834514D4C981C8AE5C494F8589238C21EA4E46D8456E283CA7B00DB35D908');
INSERT INTO "archives" VALUES('1k52x65qjcmqkx873ydz9r46vr5',6,1,X'78BB9D40E81F33E48A3601E634AE68430B90320333106108AC784829CC1F2C99FA6069E38325EB1E2CD9841A42A9B9C0CA2C13DC5820B5A4F7CB3FBC9258C3A852FCE36B6EC1E4508A52624A3F2CD18DB00729AA8DD04A3F50D9070093BA8D71');
INSERT INTO "archives" VALUES('1k52x65qjd5vyjnagq0ybpc52x0',9,1,X'78BB9D40E81FC5D6DD69C4300C00E0F78E91E73E58B22C273B74857B902D09FAD011EE2903DC1CA56374942C52E70E0ACD5D93B43D28061B83C196FCF3191EDA6989AD607B09A19F87069E2B780C73F9D1A3FEF4FE2A5F33642F0DB3E7CB67218226748A99C9C40356848C5C553DCAC0E2CDD66299A8D42120453349567B30014F0EA4DD2E613EB76A1A4FD3F8F6FD7232178F50B56624011580812C05310F0425541EB4B45999A34575AA9C84A524C0AC883D78F79FFCAC79F31B5D6EF596B2D0952CE1CEB26CE50257295E907C6ED673B18C103622DCC3DDDFEEF7F1F001D02E204F');
INSERT INTO "archives" VALUES('1k52x65qjdwj3e1fmb8sscqngas',34,1,X'78BB9D40E81FB598314EC43010457BCEE2221EDBB153464B81962A4A8928B6582124100D1C658F414D81B842CE449271228F82475E0D69568AB4CACF1F8FDF7C5BDF3C1865F488411DA6FF55F5F4A3C7C9730DCD87CBF03D7C0E3FC3172DD0F9759C65CF7356B816F4A78FF7B7E565CB43FE7594FFE9B76707A1EBE7E9D7F5DCF48382E9E714F8C794B18922A48AF6302BFA3BA9A25510728A26556C70C23BF184E73C5A1A2FD0E4FD614F932E95F4A868763559A78A01CB0A6CEB9407A7BF157DAAD8A1A2AED8DE2991F40A5C4E32A492F5ED2CD98ABB9533D9A48A63108DC9B4894DB446D57A536A7DA5EF4681C97D85AE8871ACB5613BB840D2540A202B495864FAB8BC6218B136098D1CD6B8136FD4A0C06625298ED0E651DC525C136BC2231B25C585E5BA58131EB5CB628A81C4DA2444F2A8D9B292629B044980FD63C58BC961571324B9B833C510645D1226057409BB7217087F028217C4EDC36D4C20FC69D165100F340E3F40F0D3A1CBA3D4254B59A0F841492B961CCFA63A2B49F0E3A34B29647997043F31F3C9732DBB96843E6E1DDC06FDBA7570DB8D73FD8F440242A418CBE4D1934DF48448B0B07ED7B80B0449310BCA839951D0648F11044973EE5498096580D8D82CBA433A3F9D5E8AEE90A65B2372669EEE907E010E2EB41B');
INSERT INTO "archives" VALUES('1k52x65qjetvx5es0trg48datq3',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E280C96D21A3B4D4A718C5EDC1A6114B706848A5B43E27D6C448A8F8DF0F9185A4F812972AA1F62C2C284405810535B50903D40D5050066A9E536');
INSERT INTO "archives" VALUES('1k52x65qjfqm5gvc47q7gx3zb3p',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CCA3F20FAF54F005658F3CD4004ACD05D66599E0B6C24017D8B0A2195670438B6870F94D4E798C8D875E169B6094C50628653131C52705E905547E0200B34D9A73');
INSERT INTO "archives" VALUES('1k52x65qjg054wnj68t05hn3rvs',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D0A3F20FAF54F00565913CD4404ACD05D66799E0F6C26029B4B1D3F84B65F472D610A39C352054CE1A12EF4723D4DA9470435087E252196210BE1219541E0300FE58B629');
INSERT INTO "archives" VALUES('1k52x65qjhv8wdqt85071a9krcq',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E280C96D21A3B8D511C132E530D0895A986C47BCB88146F19217B0B5AEBA053A04A879C2A061B0F3D284C080405313502055900542500000B61DD66');
INSERT INTO "archives" VALUES('1k52x65qjjp4cn9bfcpg970ddgb',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CCA3F20FAF54F005658F3CD4004ACD05D66599E0B6C2A02BB0214533A4C426A740C6C6432F8C4D300A630394C29898F2938204032A4001287C9A9B');
INSERT INTO "archives" VALUES('1k52x65qjktj2jzw00sfhk8801q',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E280C96D21A3B8D511C132E530D0895A986C47BCB88146F19217B0BADBA81D645601E39550C361E7A509810080A626A040AB200A84A000050A9DDB2');
INSERT INTO "archives" VALUES('1k52x65qjmhp26whsbzvtp7m47d',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CCA3F20FAF54F005658F3CD4004ACD05D66599E0B6C24017D8D0821AAD648614D8E494C7D878E865B10946596C80521613537C52905E40E52700951A9A51');
INSERT INTO "archives" VALUES('1k52x65qjmv4npmhj37r8frhz5e',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D0A3F20FAF54F00565913CD4404ACD05D66799E0F6C26029B4B1D3F84B65F472D610A39C352054CE1A12EF4723D4DA9470435087E252196210BE1219541E0300FE58B629');
INSERT INTO "archives" VALUES('1k52x65qjpcgjyhgyfjq20hb2dp',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E280C96D21A3B8DBF38462F600D310A58034205AC21F17E3422C58F46C87E84D64430AF416B24B02839F50D361E7A509810080A62AA070AF203A87E000080EEE135');
INSERT INTO "archives" VALUES('1k52x65qjq3906z2zf14r6da9fb',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CCA3F20FAF54F005658F3CD4004ACD05D66599E0B6C24017D8D0121A5A32C38A6F084D4E798C8D875E169B6094C50628653131C52705E905547E0200A9159A69');
INSERT INTO "archives" VALUES('1k52x65qjr2h0y9t2nj3vpdqhha',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CC1F37F73F6E5E8D1A36A9B9C06A2C13DC4C18746535A454860893531663E3A197C32618E5B0014A394C4CD149415A01959D00A20B99F0');
INSERT INTO "archives" VALUES('1k52x65qhh4ya7226az28kp12n7',16,1,X'78BB9D40E81F33E402A616632834D2310496878616200D0666605207099254C047E51F5E891A5AA9B9C08A2D13DC7080041011C6C103DE293F09BF69035817C04A7D58718F52371057D6135BBA1B6294EE46542EDD09058111D620805678E821313842C090F84460444A2230C29E08C02D0168BB001C2EB80280FC2A9D9A914E8C978DB07A19B5ED839AFA09F999D4660BED5B1A488180DE9932CC3635AA30332DCC4A4F2E2BB048333035A9C8CD3648ABB034011630B1008EC1ABF4');
INSERT INTO "archives" VALUES('1k52x65qhkrxwch4vh8yyn5nrmj',9,1,X'78BB9D40E81F33E402E5341D431D131D436059686801526C60062675A090A4823D2AFFF04AD4504ACD05566899E00603246088300E1EE04EF949F84DC3550720DB82B50D845AF6E3AC2FCD9DC195A48933A595A4B98E91692C72518C64A311B28D96C1601B4115351E2B8D88AE97B15B698C6225A425608ED746B23C495415919A9E9843541501AA1450B204A88A408A45F456B061B6A9518599696156B681417A7979715559B649725E4A716A892530850000CB05F648');
INSERT INTO "archives" VALUES('1k52x65qhrh2ff306w880e5z4rk',22,1,X'78BB9D40E81F33E402A616431D632468042C130D2D409A0CCCC0A40E1A24A9A0F7C92F450DB4D45C60FD96096E3F40C28908D3E0E1EF73786522E5C619C38C7BDCDCFFB879357E0307B092815527B07A04A5D2A1A41241AF348C685E69100A0023AC0100AD47D1C301AFFFC9AF288D08F9D998A09F8D49F1B3318148073729A00D0C7048E08F72740F1A6278D08090070D894FD546A4A46A23640FA2369950D336A9914A7A241B5331611313064658C300DE40448E6348CC0FEE744D8C978DB17A195678C1221CD9EF84FC4C6A2397B6ED521D6350CB140008924E41');
CREATE TABLE concours (
	id VARCHAR NOT NULL, 
	ordre VARCHAR NOT NULL, 
	jeu VARCHAR NOT NULL, 
	regles TEXT NOT NULL, 
	graine TEXT NOT NULL, 
	manches INTEGER NOT NULL, 
	penalite INTEGER NOT NULL, 
	nb_participants INTEGER NOT NULL, 
	dernier_numero INTEGER NOT NULL, 
	secrets_communs BOOLEAN NOT NULL, 
	sur_invitation BOOLEAN NOT NULL, 
	settled BOOLEAN NOT NULL, 
	deleted BOOLEAN NOT NULL, 
	date_creation DOUBLE NOT NULL, 
	date_fin DOUBLE NOT NULL, 
	titre TEXT, 
	delai INTEGER, 
	organisateur VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "concours" VALUES('1k52x65qje599kjy0ncwhewqm8q','1k52x65qje5mr05ex7zkp6qs59x','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','f0444264395a3fc449749e8d33b9add01e1821c814167b3126d0d6239ae14715',3,13,3,3,0,1,1,0,1.80000060000096511834e+09,1.80000060000104141234e+09,'Défi class-closed',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52x65qjh6t1jjkyhed03gzbmx','1k52x65qjh63dsnsbvxf50ra4pk','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','455543657079350577ed13483ee2b1f54768a3b85cae1f713ef10fca7b9f2d14',3,13,3,3,0,1,0,0,1.80000060000106239322e+09,1800605400.001,'Défi class-open',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52x65qjk9j61b24wehkg2rt1c','1k52x65qjk9hv2kz4nz02rhn222','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','d7dabea9fbe04c950add7c107b536379a9dfe2e8d3ef46e4aeffdf011a661acc',3,13,2,2,0,0,1,0,1.80000060000112915032e+09,1.80000060000119209294e+09,'Défi public-closed',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52x65qjnvvcjpmr3tvnkb3pkq','1k52x65qjnvpxvrsxe3k4b08rw2','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','236b94338e0902b483833b203fea67babe6ee39b59de21ece050338b6aedc22b',3,13,2,2,0,0,0,0,1.80000060000121116631e+09,1800605400.001,'Défi public-open',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('2027-01-15','1k521szpr00wr6e7cx3j5n19xqa','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','f200b1c566e30c012eb1027063cec64b3737418bf1b10683f7922c935e3432b2',3,13,1,1,0,0,0,0,1799971200.0,1800057600.0,'Concours du jour',NULL,NULL);
INSERT INTO "concours" VALUES('1k52x7zx5tgmf9297aaf8va2qmx','1k52x7zx5tgrpxp0t0k594jfmhv','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','fdda653bdf7bab3060b699823403305f367e33e89ccd1765ec9b78ccf9826d4a',1,13,2,2,0,0,0,0,1.80000066100206375123e+09,1800605461.002,'Interrompu',NULL,'1dc43595825a21c579bfd35774c2613a');
CREATE TABLE cotes (
	profil VARCHAR NOT NULL, 
	jeu VARCHAR NOT NULL, 
	regles VARCHAR NOT NULL, 
	cote INTEGER NOT NULL, 
	ecart INTEGER NOT NULL, 
	parties INTEGER NOT NULL, 
	PRIMARY KEY (profil, jeu, regles)
)
 WITHOUT ROWID

;
INSERT INTO "cotes" VALUES('1k52x65qhxbkmy8q6gmytt7z0es','puissance4','classique',1550,197,1);
INSERT INTO "cotes" VALUES('1k52x65qhxd5v0vmtrk99am1stz','puissance4','classique',1450,197,1);
INSERT INTO "cotes" VALUES('1k52x65qj6kxwsrvft02n239emf','mastermind','classique',1600,186,5);
INSERT INTO "cotes" VALUES('1k52x65qj6ngx69cv8918kfvnk5','mastermind','classique',1512,189,4);
INSERT INTO "cotes" VALUES('1k52x65qj6qa15zgca8sshqf03w','mastermind','classique',1456,191,3);
INSERT INTO "cotes" VALUES('1k52x65qj6rv2kvxdega37k5p16','mastermind','classique',1443,197,1);
CREATE TABLE erasures (
	profil VARCHAR NOT NULL, 
	identity VARCHAR NOT NULL, 
	PRIMARY KEY (profil)
);
INSERT INTO "erasures" VALUES('1k52x7zx5t0a3g3v5ypp7ctnw9r','294ccbd7e362ad049e38e8fee7d3a484');
CREATE TABLE evenements (
	partie_id VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	date DOUBLE NOT NULL, 
	contenu TEXT NOT NULL, 
	PRIMARY KEY (partie_id, numero)
)
 WITHOUT ROWID

;
INSERT INTO "evenements" VALUES('1k52wm9h002r390t4h9rk0r3wfb',1,1.80000000000000572207e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h002r390t4h9rk0r3wfb',4,1.80000000000000953672e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Ben","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h002r390t4h9rk0r3wfb',5,1.8000006000000228881e+09,'[{"type":"prolongation","echeance":"2027-01-15T08:15:00Z"}]');
INSERT INTO "evenements" VALUES('1k52x65qhgs9s4y8wbpj7zxezcb',1,1.80000060000002670285e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhgwhp5e5w64j7whykg7',1,1.8000006000000305175e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhgwhp5e5w64j7whykg7',4,1.80000060000003433233e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhgwhp5e5w64j7whykg7',7,1.8000006000001888275e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhgwhp5e5w64j7whykg7',8,1.80000060000019264216e+09,'[{"type":"nouveau_jeton","siege":2,"couleur":"ROUGE"}]');
INSERT INTO "evenements" VALUES('1k52x65qhkdt6v06kscra3bhpb8',1,1.80000060000011062617e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhkgwt47pjm38ccjb5s4',1,1.80000060000011444082e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhkgwt47pjm38ccjb5s4',3,1.80000060000011825565e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhkgwt47pjm38ccjb5s4',4,1.80000060000019645681e+09,'[{"type":"joueur_pret","siege":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhkgwt47pjm38ccjb5s4',5,1.80000060000020027164e+09,'[{"type":"pli","tour":1,"tapis":[["8D"],["6C"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}]');
INSERT INTO "evenements" VALUES('1k52x65qhpa50e2gdtasxsdfa0v',1,1.8000006000002040863e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhpa50e2gdtasxsdfa0v',3,1.80000060000020790105e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhpa50e2gdtasxsdfa0v',4,1.8000006000002117157e+09,'[{"type":"joueur_pret","siege":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhppm8vt0mgxwm3cr79r',1,1.80000060000021553036e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhppm8vt0mgxwm3cr79r',2,1.8000006000002193451e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhppm8vt0mgxwm3cr79r',5,1.80000060000022315976e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"Carol","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhppm8vt0mgxwm3cr79r',8,1.80000060000022697442e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_PLACE"],"bonne_place":2,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhppm8vt0mgxwm3cr79r',10,1.80000060000023078925e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"nouveau_tour","siege":3,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhq980fdgv01av2f7pdb',4,1.80000060000024032598e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"knuth","bot":"knuth","empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhq980fdgv01av2f7pdb',10,1.80000060000024414063e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1},{"type":"nouveau_code","siege":2,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52x65qhqpq5ahm3p2svrgpj39',3,1.80000060000024795529e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"auto","bot":"auto","empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhqpq5ahm3p2svrgpj39',4,1.80000060000025177003e+09,'[{"type":"pli","tour":1,"tapis":[["2D"],["QD"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO "evenements" VALUES('1k52x65qhqy0p89p6dx1yywzt44',1,1.80000060000025558469e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhqy0p89p6dx1yywzt44',2,1.80000060000025939943e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhr5d8fg3d850svjbwrb',1,1.80000060000026321409e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhr5d8fg3d850svjbwrb',2,1.80000060000026702875e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhr5d8fg3d850svjbwrb',5,1.80000060000027084349e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"ハル","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhv1rv2252n7q9wp0jjc',1,1.80000060000035476681e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"ハル","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhv1rv2252n7q9wp0jjc',3,1.80000060000035858147e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhxf0wb6pjwanpd9thfw',1,1.80000060000043296806e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhxf0wb6pjwanpd9thfw',3,1.8000006000004367828e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhxf0wb6pjwanpd9thfw',4,1.80000060000049400326e+09,'[{"type":"prises","siege":1,"nombre":2}]');
INSERT INTO "evenements" VALUES('1k52x65qhxq92tgefdey26qgfzr',1,1.80000060000044059746e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhxt0wssgd7txkd50ep7',3,1.80000060000044441229e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"avide","bot":"avide","empreinte":null},{"type":"ajouter_joueur","siege":3,"nom":"avide 2","bot":"avide","empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhxt0wssgd7txkd50ep7',7,1.80000060000044822695e+09,'[{"type":"ajouter_joueur","siege":4,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"miser","siege":2,"carte":130},{"type":"miser","siege":3,"carte":139}]');
INSERT INTO "evenements" VALUES('1k52x65qhxt0wssgd7txkd50ep7',8,1.80000060000050544741e+09,'[{"type":"miser","siege":1,"carte":129}]');
INSERT INTO "evenements" VALUES('1k52x65qhxt0wssgd7txkd50ep7',11,1.80000060000051116939e+09,'[{"type":"miser","siege":4,"carte":104},{"type":"miser","siege":2,"carte":108},{"type":"miser","siege":3,"carte":105}]');
INSERT INTO "evenements" VALUES('1k52x65qhxt0wssgd7txkd50ep7',12,1.80000060000051689147e+09,'[{"type":"miser","siege":1,"carte":132}]');
INSERT INTO "evenements" VALUES('1k52x65qhya33h20r3e450xqd09',3,1.800000600000459671e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"prudent","bot":"prudent","empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhya33h20r3e450xqd09',5,1.80000060000052833561e+09,'[{"type":"pions","siege":1,"colonne":1},{"type":"pions","siege":2,"colonne":5}]');
INSERT INTO "evenements" VALUES('1k52x65qhya33h20r3e450xqd09',7,1.8000006000005340576e+09,'[{"type":"pions","siege":1,"colonne":1},{"type":"pions","siege":2,"colonne":2}]');
INSERT INTO "evenements" VALUES('1k52x65qhz1qvqp6mbk01c2kz70',1,1.80000060000048255921e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhz1qvqp6mbk01c2kz70',3,1.80000060000048637395e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhz1qvqp6mbk01c2kz70',4,1.80000060000053787234e+09,'[{"type":"sonder","siege":1,"case":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjcxt2fcpabdmb9ypvp4',1,1.80000060000092697142e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"e7205286816738716d3c6060eb2ecf47b95d21bc35a97ba779addb02b23c1b3d"}]');
INSERT INTO "evenements" VALUES('1k52x65qjd1g0bzdc853p4zrff0',1,1.80000060000093078608e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"d2a60c0e9861efd9b24f7827a753fe7df529b9640ec814e2b0546cd05623d33c"}]');
INSERT INTO "evenements" VALUES('1k52x65qjd1g0bzdc853p4zrff0',4,1.80000060000093841557e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"ハル","bot":null,"empreinte":"06c7616f859813e8052fb668c440b6ddfcc13f5ee20791fe6e1ac93e99e73177"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjd1g0bzdc853p4zrff0',7,1.80000060000095367428e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjgcvp8f054xmk0fx94e',1,1.80000060000010681151e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qjk00gwwszvk4cndset9',1,1.80000060000018501276e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qjk032av4n6gw6nayfx7',3,1.80000060000111961359e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjk032av4n6gw6nayfx7',6,1.80000060000112342833e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE","BONNE_PLACE"],"bonne_place":2,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52x65qjqdr9thtrqp0w0a5re9',3,1.80000060000126075737e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjqdr9thtrqp0w0a5re9',6,1.8000006000012645722e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52x65qjtg11dmj39wdm2ty9e7',1,1.80000060000042533875e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx52kwdq0q8eca46tbpbp',4,1.80000066100129890445e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"कुमल","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx52kwdq0q8eca46tbpbp',7,1.80000066100130844118e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx52kwdq0q8eca46tbpbp',9,1.80000066100131225583e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]}}]');
INSERT INTO "evenements" VALUES('1k52x7zx53e20x585wqc4jd3ms7',4,1.8000006610013256073e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"ガク","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx53e20x585wqc4jd3ms7',7,1.80000066100133323662e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx53q2nv1ya7b96cyym3y',1,1.80000066100133895869e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx53q2nv1ya7b96cyym3y',3,1.80000066100134277335e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x7zx53q2nv1ya7b96cyym3y',4,1.80000066100136947629e+09,'[{"type":"prises","siege":1,"nombre":3}]');
INSERT INTO "evenements" VALUES('1k52x7zx53q2nv1ya7b96cyym3y',5,1.80000066100137519845e+09,'[{"type":"prises","siege":2,"nombre":3}]');
INSERT INTO "evenements" VALUES('1k52x7zx53q2nv1ya7b96cyym3y',7,1.80000066100138092044e+09,'[{"type":"prises","siege":1,"nombre":1},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"fin","gagnants":[1],"perdants":[2]}}]');
INSERT INTO "evenements" VALUES('1k52x7zx541gfhz3z9kvd5mw9db',2,1.80000066100134658818e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"avide","bot":"avide","empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx541gfhz3z9kvd5mw9db',5,1.80000066100135040284e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"miser","siege":2,"carte":116}]');
INSERT INTO "evenements" VALUES('1k52x7zx541gfhz3z9kvd5mw9db',6,1.80000066100139236449e+09,'[{"type":"miser","siege":1,"carte":114}]');
INSERT INTO "evenements" VALUES('1k52x7zx541gfhz3z9kvd5mw9db',8,1.80000066100139808657e+09,'[{"type":"abandon","siege":3,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"egalite","motif":"abandon","gagnants":[1,2],"perdants":[3]}}]');
INSERT INTO "evenements" VALUES('1k52x7zx548zewk2d7n312t4cqn',1,1.80000066100135421749e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx548zewk2d7n312t4cqn',3,1.80000066100135803224e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x7zx548zewk2d7n312t4cqn',5,1.80000066100140190122e+09,'[{"type":"renoncer","siege":1,"mot":"assez"},{"type":"partie_terminee","resultat":{"issue":"defaite","motif":"renonce","gagnants":[],"perdants":[1,2]}}]');
INSERT INTO "evenements" VALUES('1k52x7zx562g364hcymrgnksz23',1,1.80000066100141143795e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx562g364hcymrgnksz23',4,1.80000066100141525261e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Cleo","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx562g364hcymrgnksz23',6,1.80000066100141906735e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]}}]');
INSERT INTO "evenements" VALUES('1k52x7zx562g364hcymrgnksz23',7,1.80000066100142478934e+09,'[{"type":"revanche","id":"1k52x7zx65ag0vb8nkqvm09y0vw"}]');
INSERT INTO "evenements" VALUES('1k52x7zx56rxgr37kveafkrzxng',1,1.80000066100143432615e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx56rxgr37kveafkrzxng',4,1.8000006610014381409e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Ben","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx56rxgr37kveafkrzxng',7,1.80000066100146484376e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx570jn4gv421bc800h2p',1,1.80000066100144195556e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ben","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx574czny7gdj8c1vs02w',1,1.80000066100144577021e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Cleo","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx574czny7gdj8c1vs02w',2,1.80000066100144958496e+09,'[{"type":"refus","siege":2}]');
INSERT INTO "evenements" VALUES('1k52x7zx5t46q8dza9aww2fm4qk',1,1.8000006610020542145e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Erased","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5t8xgmrfmr669wmf7ea',1,1.80000066100205802915e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Unlisted","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5tcvht8kga17a5hedk8',3,1.8000006610020618439e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Un","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Deux","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x7zx65ag0vb8nkqvm09y0vw',1,1.80000066100142478934e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx65ag0vb8nkqvm09y0vw',2,1.8000006610014305115e+09,'[{"type":"refus","siege":2}]');
INSERT INTO "evenements" VALUES('1k52x8wgpr1answ6kcdfjc1c429',4,1.80000069100211334228e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Loser","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Winner","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x8wgpr1answ6kcdfjc1c429',7,1.80000069100212287901e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x8wgpr1answ6kcdfjc1c429',9,1.80000069100212669367e+09,'[{"type":"abandon","siege":1,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[2],"perdants":[1]}}]');
INSERT INTO "evenements" VALUES('1k52x8wgprm4y2ydskcken5xdft',3,1.80000069100213241574e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Winner","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x8wgprm4y2ydskcken5xdft',6,1.8000006910021362304e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52x8wgprm4y2ydskcken5xdft',8,1800000691.00214,'[{"type":"nouveau_code","siege":1,"tour":2,"jetons":["JAUNE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_PLACE","BONNE_PLACE","BONNE_PLACE","BONNE_PLACE"],"bonne_place":4,"bonne_couleur":0},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],"perdants":[]}}]');
CREATE TABLE fins (
	concours VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	manche INTEGER NOT NULL, 
	arrival DOUBLE NOT NULL, 
	essais INTEGER, 
	PRIMARY KEY (concours, numero, manche)
)
 WITHOUT ROWID

;
INSERT INTO "fins" VALUES('1k52x7zx5tgmf9297aaf8va2qmx',2,1,1.80000069100213813781e+09,2);
CREATE TABLE heartbeats (
	worker VARCHAR NOT NULL, 
	jeu VARCHAR NOT NULL, 
	date DOUBLE NOT NULL, 
	PRIMARY KEY (worker, jeu)
);
INSERT INTO "heartbeats" VALUES('2ea8204ee61b','mastermind',1800000000.0);
INSERT INTO "heartbeats" VALUES('2ea8204ee61b','bataille',1800000000.0);
INSERT INTO "heartbeats" VALUES('5509d8b2e109','mastermind',1800000661.002);
INSERT INTO "heartbeats" VALUES('5509d8b2e109','bataille',1800000661.002);
INSERT INTO "heartbeats" VALUES('5509d8b2e109','allumettes',1800000661.002);
INSERT INTO "heartbeats" VALUES('5509d8b2e109','encheres',1800000661.002);
INSERT INTO "heartbeats" VALUES('5509d8b2e109','puissance4',1800000661.002);
INSERT INTO "heartbeats" VALUES('5509d8b2e109','chasse',1800000661.002);
INSERT INTO "heartbeats" VALUES('14dab0328fb3','mastermind',1800000691.002);
INSERT INTO "heartbeats" VALUES('14dab0328fb3','bataille',1800000691.002);
INSERT INTO "heartbeats" VALUES('11d4b0f91cee','mastermind',1800000691.002);
INSERT INTO "heartbeats" VALUES('11d4b0f91cee','bataille',1800000691.002);
INSERT INTO "heartbeats" VALUES('11d4b0f91cee','allumettes',1800000691.002);
INSERT INTO "heartbeats" VALUES('11d4b0f91cee','encheres',1800000691.002);
INSERT INTO "heartbeats" VALUES('11d4b0f91cee','puissance4',1800000691.002);
INSERT INTO "heartbeats" VALUES('11d4b0f91cee','chasse',1800000691.002);
CREATE TABLE liaisons (
	hash VARCHAR NOT NULL, 
	identity VARCHAR NOT NULL, 
	date_fin DOUBLE NOT NULL, 
	salt VARCHAR NOT NULL, 
	token_hash VARCHAR, 
	PRIMARY KEY (hash)
)
 WITHOUT ROWID

;
INSERT INTO "liaisons" VALUES('7d1d05ef2572e88953dc06b1590628f1','56a04fef80a40326c9c46962297a3857',1800001261.001,'fdd66a58e3ee5c524d5e1617cb0a769528fa9ca571d1dfb2e13b19bfc40db277',NULL);
INSERT INTO "liaisons" VALUES('cb68dd29f1a6c8829255ac9ecca76b31','3d65c75cb4b071d0edcd59597a4c48a6',1800001261.001,'a94b589a9c3a5d33912b0bd6466e6ece71602be0d632847e3da3b636e20c4d7e','43c2ee7d0fd5db2863446798ac1d7f60');
CREATE TABLE manches (
	concours VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	manche INTEGER NOT NULL, 
	partie_id VARCHAR NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (concours, numero, manche)
)
 WITHOUT ROWID

;
INSERT INTO "manches" VALUES('1k52x65qje599kjy0ncwhewqm8q',1,1,'1k52x65qjetvx5es0trg48datq3',2);
INSERT INTO "manches" VALUES('1k52x65qje599kjy0ncwhewqm8q',2,1,'1k52x65qjfqm5gvc47q7gx3zb3p',1);
INSERT INTO "manches" VALUES('1k52x65qje599kjy0ncwhewqm8q',2,2,'1k52x65qjg054wnj68t05hn3rvs',13);
INSERT INTO "manches" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',1,1,'1k52x65qjhv8wdqt85071a9krcq',2);
INSERT INTO "manches" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',2,1,'1k52x65qjjp4cn9bfcpg970ddgb',1);
INSERT INTO "manches" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',2,2,'1k52x65qjk032av4n6gw6nayfx7',NULL);
INSERT INTO "manches" VALUES('1k52x65qjk9j61b24wehkg2rt1c',1,1,'1k52x65qjktj2jzw00sfhk8801q',2);
INSERT INTO "manches" VALUES('1k52x65qjk9j61b24wehkg2rt1c',2,1,'1k52x65qjmhp26whsbzvtp7m47d',1);
INSERT INTO "manches" VALUES('1k52x65qjk9j61b24wehkg2rt1c',2,2,'1k52x65qjmv4npmhj37r8frhz5e',13);
INSERT INTO "manches" VALUES('1k52x65qjnvvcjpmr3tvnkb3pkq',1,1,'1k52x65qjpcgjyhgyfjq20hb2dp',2);
INSERT INTO "manches" VALUES('1k52x65qjnvvcjpmr3tvnkb3pkq',2,1,'1k52x65qjq3906z2zf14r6da9fb',1);
INSERT INTO "manches" VALUES('1k52x65qjnvvcjpmr3tvnkb3pkq',2,2,'1k52x65qjqdr9thtrqp0w0a5re9',NULL);
INSERT INTO "manches" VALUES('1k52x7zx5tgmf9297aaf8va2qmx',2,1,'1k52x8wgprm4y2ydskcken5xdft',NULL);
INSERT INTO "manches" VALUES('2027-01-15',1,1,'1k52x65qjr2h0y9t2nj3vpdqhha',1);
CREATE TABLE offers (
	id VARCHAR NOT NULL, 
	pool VARCHAR NOT NULL, 
	identity VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	nom TEXT NOT NULL, 
	worker VARCHAR NOT NULL, 
	partie_id VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "offers" VALUES('1k52x8wgpqptwga06r59a369pc6','mastermind classique 60','609c3e6ee780445ab0c321e13bc50dac','609c3e6ee780445ab0c321e13bc50dac','Winner','11d4b0f91cee','1k52x8wgpr1answ6kcdfjc1c429');
INSERT INTO "offers" VALUES('1k52x8wgps0cyc17ervkkgc8g5h','bataille classique 60','c772ffc26f2e58f8e3acf94da3b71213','c772ffc26f2e58f8e3acf94da3b71213','Joueur','11d4b0f91cee',NULL);
CREATE TABLE outages (
	jeu VARCHAR NOT NULL, 
	began DOUBLE NOT NULL, 
	ended DOUBLE NOT NULL, 
	PRIMARY KEY (jeu, began)
);
INSERT INTO "outages" VALUES('mastermind',1800000000.0,1800000600.0);
INSERT INTO "outages" VALUES('allumettes',1800000661.002,1800000691.002);
CREATE TABLE participants (
	partie_id VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	jeu VARCHAR NOT NULL, 
	statut VARCHAR NOT NULL, sieges INTEGER DEFAULT '0' NOT NULL, revanche VARCHAR, pool VARCHAR, activite BIGINT DEFAULT '0' NOT NULL, defi VARCHAR, 
	PRIMARY KEY (partie_id, token_hash)
)
 WITHOUT ROWID

;
INSERT INTO "participants" VALUES('1k52wm9h002r390t4h9rk0r3wfb','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','en_cours',2,NULL,NULL,1800000600000023,NULL);
INSERT INTO "participants" VALUES('1k52wm9h002r390t4h9rk0r3wfb','56a04fef80a40326c9c46962297a3857','mastermind','en_cours',4,NULL,NULL,1800000600000023,NULL);
INSERT INTO "participants" VALUES('1k52x65qhgs9s4y8wbpj7zxezcb','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL,1800000600000026,NULL);
INSERT INTO "participants" VALUES('1k52x65qhgwhp5e5w64j7whykg7','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL,1800000600000034,NULL);
INSERT INTO "participants" VALUES('1k52x65qhgwhp5e5w64j7whykg7','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL,1800000600000034,NULL);
INSERT INTO "participants" VALUES('1k52x65qhh4ya7226az28kp12n7','e6c9296b16ad10445a32a42e0104aa3a','mastermind','terminee',2,NULL,NULL,1800000600000106,NULL);
INSERT INTO "participants" VALUES('1k52x65qhh4ya7226az28kp12n7','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','terminee',4,'1k52x65qjgcvp8f054xmk0fx94e',NULL,1800000600000106,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkdt6v06kscra3bhpb8','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL,1800000600000110,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkgwt47pjm38ccjb5s4','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL,1800000600000118,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkgwt47pjm38ccjb5s4','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL,1800000600000118,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkrxwch4vh8yyn5nrmj','e6c9296b16ad10445a32a42e0104aa3a','bataille','terminee',2,NULL,NULL,1800000600000185,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkrxwch4vh8yyn5nrmj','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','terminee',4,'1k52x65qjk00gwwszvk4cndset9',NULL,1800000600000185,NULL);
INSERT INTO "participants" VALUES('1k52x65qhpa50e2gdtasxsdfa0v','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL,1800000600000208,NULL);
INSERT INTO "participants" VALUES('1k52x65qhpa50e2gdtasxsdfa0v','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL,1800000600000208,NULL);
INSERT INTO "participants" VALUES('1k52x65qhppm8vt0mgxwm3cr79r','0a25ba4d63cf94d4846b51c7823302f7','mastermind','en_cours',8,NULL,NULL,1800000600000230,NULL);
INSERT INTO "participants" VALUES('1k52x65qhppm8vt0mgxwm3cr79r','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL,1800000600000230,NULL);
INSERT INTO "participants" VALUES('1k52x65qhppm8vt0mgxwm3cr79r','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL,1800000600000230,NULL);
INSERT INTO "participants" VALUES('1k52x65qhq980fdgv01av2f7pdb','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL,1800000600000240,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqpq5ahm3p2svrgpj39','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL,1800000600000248,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqy0p89p6dx1yywzt44','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL,1800000600000259,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqy0p89p6dx1yywzt44','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_attente',4,NULL,NULL,1800000600000259,NULL);
INSERT INTO "participants" VALUES('1k52x65qhr5d8fg3d850svjbwrb','0a25ba4d63cf94d4846b51c7823302f7','mastermind','en_cours',8,NULL,NULL,1800000600000270,NULL);
INSERT INTO "participants" VALUES('1k52x65qhr5d8fg3d850svjbwrb','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL,1800000600000270,NULL);
INSERT INTO "participants" VALUES('1k52x65qhr5d8fg3d850svjbwrb','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL,1800000600000270,NULL);
INSERT INTO "participants" VALUES('1k52x65qhrh2ff306w880e5z4rk','0a25ba4d63cf94d4846b51c7823302f7','mastermind','terminee',8,NULL,NULL,1800000600000351,NULL);
INSERT INTO "participants" VALUES('1k52x65qhrh2ff306w880e5z4rk','e6c9296b16ad10445a32a42e0104aa3a','mastermind','terminee',2,NULL,NULL,1800000600000351,NULL);
INSERT INTO "participants" VALUES('1k52x65qhrh2ff306w880e5z4rk','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','terminee',4,NULL,NULL,1800000600000351,NULL);
INSERT INTO "participants" VALUES('1k52x65qhv1rv2252n7q9wp0jjc','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL,1800000600000358,NULL);
INSERT INTO "participants" VALUES('1k52x65qhv1rv2252n7q9wp0jjc','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL,1800000600000358,NULL);
INSERT INTO "participants" VALUES('1k52x65qhv8se4asfxx31kxgq38','e6c9296b16ad10445a32a42e0104aa3a','bataille','terminee',2,NULL,NULL,1800000600000425,NULL);
INSERT INTO "participants" VALUES('1k52x65qhv8se4asfxx31kxgq38','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','terminee',4,'1k52x65qjtg11dmj39wdm2ty9e7',NULL,1800000600000425,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxf0wb6pjwanpd9thfw','80f90e9a96708072aa09814a7c0fcd9d','allumettes','en_cours',4,NULL,NULL,1800000600000436,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxf0wb6pjwanpd9thfw','aa3ba62ce9e8f94854fc2280122d624c','allumettes','en_cours',2,NULL,NULL,1800000600000436,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxq92tgefdey26qgfzr','aa3ba62ce9e8f94854fc2280122d624c','encheres','en_attente',2,NULL,NULL,1800000600000440,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxt0wssgd7txkd50ep7','80f90e9a96708072aa09814a7c0fcd9d','encheres','en_cours',16,NULL,NULL,1800000600000448,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxt0wssgd7txkd50ep7','aa3ba62ce9e8f94854fc2280122d624c','encheres','en_cours',2,NULL,NULL,1800000600000448,NULL);
INSERT INTO "participants" VALUES('1k52x65qhy20n50kwxw966grhfv','80f90e9a96708072aa09814a7c0fcd9d','encheres','terminee',8,NULL,NULL,1800000600000591,NULL);
INSERT INTO "participants" VALUES('1k52x65qhy20n50kwxw966grhfv','aa3ba62ce9e8f94854fc2280122d624c','encheres','terminee',2,NULL,NULL,1800000600000591,NULL);
INSERT INTO "participants" VALUES('1k52x65qhya33h20r3e450xqd09','aa3ba62ce9e8f94854fc2280122d624c','puissance4','en_cours',2,NULL,NULL,1800000600000459,NULL);
INSERT INTO "participants" VALUES('1k52x65qhyvxhayryx94yk90p33','80f90e9a96708072aa09814a7c0fcd9d','puissance4','terminee',4,NULL,NULL,1800000600000707,NULL);
INSERT INTO "participants" VALUES('1k52x65qhyvxhayryx94yk90p33','aa3ba62ce9e8f94854fc2280122d624c','puissance4','terminee',2,NULL,NULL,1800000600000707,NULL);
INSERT INTO "participants" VALUES('1k52x65qhz1qvqp6mbk01c2kz70','80f90e9a96708072aa09814a7c0fcd9d','chasse','en_cours',4,NULL,NULL,1800000600000486,NULL);
INSERT INTO "participants" VALUES('1k52x65qhz1qvqp6mbk01c2kz70','aa3ba62ce9e8f94854fc2280122d624c','chasse','en_cours',2,NULL,NULL,1800000600000486,NULL);
INSERT INTO "participants" VALUES('1k52x65qhz8k2b5rb2zaqk5rh88','aa3ba62ce9e8f94854fc2280122d624c','chasse','terminee',2,NULL,NULL,1800000600000721,NULL);
INSERT INTO "participants" VALUES('1k52x65qj7enjd8h7pzdyxc0r98','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600000763,NULL);
INSERT INTO "participants" VALUES('1k52x65qj7enjd8h7pzdyxc0r98','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL,1800000600000763,NULL);
INSERT INTO "participants" VALUES('1k52x65qj88g2ky4t980kpsmp6e','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600000789,NULL);
INSERT INTO "participants" VALUES('1k52x65qj88g2ky4t980kpsmp6e','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL,1800000600000789,NULL);
INSERT INTO "participants" VALUES('1k52x65qj95m4d8mcx6ng97gega','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',4,NULL,NULL,1800000600000820,NULL);
INSERT INTO "participants" VALUES('1k52x65qj95m4d8mcx6ng97gega','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',2,NULL,NULL,1800000600000820,NULL);
INSERT INTO "participants" VALUES('1k52x65qja2hf8en5gvrydtv3he','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600000846,NULL);
INSERT INTO "participants" VALUES('1k52x65qja2hf8en5gvrydtv3he','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',4,NULL,NULL,1800000600000846,NULL);
INSERT INTO "participants" VALUES('1k52x65qjawac1qv7gyeyx32arp','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600000873,NULL);
INSERT INTO "participants" VALUES('1k52x65qjawac1qv7gyeyx32arp','a8e485dee6a54f7acd637b900ce2c412','mastermind','terminee',4,NULL,NULL,1800000600000873,NULL);
INSERT INTO "participants" VALUES('1k52x65qjbqsx0s9f05kfm5mxwn','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',2,NULL,NULL,1800000600000900,NULL);
INSERT INTO "participants" VALUES('1k52x65qjbqsx0s9f05kfm5mxwn','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL,1800000600000900,NULL);
INSERT INTO "participants" VALUES('1k52x65qjcmqkx873ydz9r46vr5','4a0ce0c6af27fd6d548c399b4686c4d8','mastermind','terminee',4,NULL,NULL,1800000600000923,NULL);
INSERT INTO "participants" VALUES('1k52x65qjcmqkx873ydz9r46vr5','bcb9eafecc7fad07188abc4c601dc59e','mastermind','terminee',2,NULL,NULL,1800000600000923,NULL);
INSERT INTO "participants" VALUES('1k52x65qjcxt2fcpabdmb9ypvp4','2b723c991e2a6d26da09486b83c6309f','mastermind','en_attente',2,NULL,NULL,1800000600000927,NULL);
INSERT INTO "participants" VALUES('1k52x65qjd1g0bzdc853p4zrff0','2b723c991e2a6d26da09486b83c6309f','mastermind','en_cours',2,NULL,NULL,1800000600000938,NULL);
INSERT INTO "participants" VALUES('1k52x65qjd1g0bzdc853p4zrff0','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','en_cours',4,NULL,NULL,1800000600000938,NULL);
INSERT INTO "participants" VALUES('1k52x65qjd5vyjnagq0ybpc52x0','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600000949,NULL);
INSERT INTO "participants" VALUES('1k52x65qjd5vyjnagq0ybpc52x0','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL,1800000600000949,NULL);
INSERT INTO "participants" VALUES('1k52x65qjdwj3e1fmb8sscqngas','66d758ec8ff4c536dd2876af7e2faef6','bataille','terminee',2,NULL,NULL,1800000600000963,NULL);
INSERT INTO "participants" VALUES('1k52x65qjetvx5es0trg48datq3','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600000995,NULL);
INSERT INTO "participants" VALUES('1k52x65qjfqm5gvc47q7gx3zb3p','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001018,NULL);
INSERT INTO "participants" VALUES('1k52x65qjg054wnj68t05hn3rvs','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001056,NULL);
INSERT INTO "participants" VALUES('1k52x65qjgcvp8f054xmk0fx94e','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL,1800000600000106,NULL);
INSERT INTO "participants" VALUES('1k52x65qjhv8wdqt85071a9krcq','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001091,NULL);
INSERT INTO "participants" VALUES('1k52x65qjjp4cn9bfcpg970ddgb','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001114,NULL);
INSERT INTO "participants" VALUES('1k52x65qjk00gwwszvk4cndset9','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL,1800000600000185,NULL);
INSERT INTO "participants" VALUES('1k52x65qjk032av4n6gw6nayfx7','66492d4bd01009f3661db60e9c85f745','mastermind','en_cours',2,NULL,NULL,1800000600001119,NULL);
INSERT INTO "participants" VALUES('1k52x65qjktj2jzw00sfhk8801q','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001154,NULL);
INSERT INTO "participants" VALUES('1k52x65qjmhp26whsbzvtp7m47d','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001173,NULL);
INSERT INTO "participants" VALUES('1k52x65qjmv4npmhj37r8frhz5e','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001205,NULL);
INSERT INTO "participants" VALUES('1k52x65qjpcgjyhgyfjq20hb2dp','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001236,NULL);
INSERT INTO "participants" VALUES('1k52x65qjq3906z2zf14r6da9fb','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001255,NULL);
INSERT INTO "participants" VALUES('1k52x65qjqdr9thtrqp0w0a5re9','66492d4bd01009f3661db60e9c85f745','mastermind','en_cours',2,NULL,NULL,1800000600001260,NULL);
INSERT INTO "participants" VALUES('1k52x65qjr2h0y9t2nj3vpdqhha','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',2,NULL,NULL,1800000600001285,NULL);
INSERT INTO "participants" VALUES('1k52x65qjtg11dmj39wdm2ty9e7','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL,1800000600000425,NULL);
INSERT INTO "participants" VALUES('1k52x7zx52kwdq0q8eca46tbpbp','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',2,NULL,NULL,1800000661001312,NULL);
INSERT INTO "participants" VALUES('1k52x7zx52kwdq0q8eca46tbpbp','bcb9eafecc7fad07188abc4c601dc59e','mastermind','terminee',4,NULL,NULL,1800000661001312,NULL);
INSERT INTO "participants" VALUES('1k52x7zx53e20x585wqc4jd3ms7','2b723c991e2a6d26da09486b83c6309f','mastermind','en_cours',2,NULL,NULL,1800000661001333,NULL);
INSERT INTO "participants" VALUES('1k52x7zx53e20x585wqc4jd3ms7','9bb3fb649e3151ee7fb40dff5054169d','mastermind','en_cours',4,NULL,'mastermind classique 60',1800000661001333,NULL);
INSERT INTO "participants" VALUES('1k52x7zx53q2nv1ya7b96cyym3y','80f90e9a96708072aa09814a7c0fcd9d','allumettes','terminee',4,NULL,NULL,1800000661001381,NULL);
INSERT INTO "participants" VALUES('1k52x7zx53q2nv1ya7b96cyym3y','aa3ba62ce9e8f94854fc2280122d624c','allumettes','terminee',2,NULL,NULL,1800000661001381,NULL);
INSERT INTO "participants" VALUES('1k52x7zx541gfhz3z9kvd5mw9db','80f90e9a96708072aa09814a7c0fcd9d','encheres','terminee',8,NULL,NULL,1800000661001398,NULL);
INSERT INTO "participants" VALUES('1k52x7zx541gfhz3z9kvd5mw9db','aa3ba62ce9e8f94854fc2280122d624c','encheres','terminee',2,NULL,NULL,1800000661001398,NULL);
INSERT INTO "participants" VALUES('1k52x7zx548zewk2d7n312t4cqn','80f90e9a96708072aa09814a7c0fcd9d','chasse','terminee',4,NULL,NULL,1800000661001402,NULL);
INSERT INTO "participants" VALUES('1k52x7zx548zewk2d7n312t4cqn','aa3ba62ce9e8f94854fc2280122d624c','chasse','terminee',2,NULL,NULL,1800000661001402,NULL);
INSERT INTO "participants" VALUES('1k52x7zx562g364hcymrgnksz23','3c0fa7905173ed0c3e983807f6672903','mastermind','terminee',4,NULL,NULL,1800000661001428,NULL);
INSERT INTO "participants" VALUES('1k52x7zx562g364hcymrgnksz23','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','terminee',2,NULL,NULL,1800000661001428,NULL);
INSERT INTO "participants" VALUES('1k52x7zx56rxgr37kveafkrzxng','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','en_cours',2,NULL,NULL,1800000661001438,NULL);
INSERT INTO "participants" VALUES('1k52x7zx56rxgr37kveafkrzxng','56a04fef80a40326c9c46962297a3857','mastermind','en_cours',4,NULL,NULL,1800000661001438,NULL);
INSERT INTO "participants" VALUES('1k52x7zx570jn4gv421bc800h2p','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','invitation',0,NULL,NULL,1800000661001442,'12ca6d6eeb5757d9f7f1');
INSERT INTO "participants" VALUES('1k52x7zx570jn4gv421bc800h2p','56a04fef80a40326c9c46962297a3857','mastermind','en_attente',2,NULL,NULL,1800000661001442,NULL);
INSERT INTO "participants" VALUES('1k52x7zx574czny7gdj8c1vs02w','3c0fa7905173ed0c3e983807f6672903','bataille','en_attente',2,NULL,NULL,1800000661001449,NULL);
INSERT INTO "participants" VALUES('1k52x7zx574czny7gdj8c1vs02w','56a04fef80a40326c9c46962297a3857','bataille','refus',0,NULL,NULL,1800000661001449,'12cad736cf0a6742f134');
INSERT INTO "participants" VALUES('1k52x7zx5t46q8dza9aww2fm4qk','294ccbd7e362ad049e38e8fee7d3a484','allumettes','en_attente',2,NULL,NULL,1800000661002054,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5t8xgmrfmr669wmf7ea','a53443f4baf36caddafb00bad57cdbc6','allumettes','en_attente',2,NULL,NULL,1800000661002058,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5tcvht8kga17a5hedk8','609c3e6ee780445ab0c321e13bc50dac','allumettes','en_cours',6,NULL,NULL,1800000661002061,NULL);
INSERT INTO "participants" VALUES('1k52x7zx65ag0vb8nkqvm09y0vw','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','en_attente',2,NULL,NULL,1800000661001430,NULL);
INSERT INTO "participants" VALUES('1k52x8wgpr1answ6kcdfjc1c429','1dc43595825a21c579bfd35774c2613a','mastermind','terminee',2,NULL,NULL,1800000691002126,NULL);
INSERT INTO "participants" VALUES('1k52x8wgpr1answ6kcdfjc1c429','609c3e6ee780445ab0c321e13bc50dac','mastermind','terminee',4,NULL,NULL,1800000691002126,NULL);
INSERT INTO "participants" VALUES('1k52x8wgprm4y2ydskcken5xdft','609c3e6ee780445ab0c321e13bc50dac','mastermind','terminee',2,NULL,NULL,1800000691002140,NULL);
CREATE TABLE parties (
	id VARCHAR NOT NULL, 
	jeu VARCHAR NOT NULL, 
	statut VARCHAR NOT NULL, 
	publique BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	tour INTEGER NOT NULL, 
	echeance DOUBLE, 
	date_activite DOUBLE NOT NULL, 
	resume TEXT NOT NULL, 
	snapshot TEXT NOT NULL, regles VARCHAR DEFAULT '' NOT NULL, attendus INTEGER DEFAULT '0' NOT NULL, joignable DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "parties" VALUES('1k52wm9h002r390t4h9rk0r3wfb','mastermind','en_cours',0,5,1,1800000900.0,1.8000006000000228881e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Ben","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":300,"date_creation":"2027-01-15T08:00:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000000.000002,"delai":300,"version":5,"echeance":1800000900.0,"wound":1800000600.0,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"56a04fef80a40326c9c46962297a3857"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"dc83eba98cb5750cd185d89d269e185dd4164fb04c258312ad293e99ade6a78e","statut":"en_cours","sieges":[[1,"Ana",null,false],[2,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["2312","5215"],"brouillon":"","plans":[]}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52x65qhgs9s4y8wbpj7zxezcb','mastermind','en_attente',1,1,0,NULL,1.80000060000002670285e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0000248,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"917f0e4136df310ecc7bcc735b2066467a3241d0e208a09492fab8ad8610031b","statut":"en_attente","sieges":[[1,"Alice",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,1.80000420000002670289e+09);
INSERT INTO "parties" VALUES('1k52x65qhgwhp5e5w64j7whykg7','mastermind','en_cours',1,8,1,1800004200.0,1.80000060000019264216e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0000286,"publique":true,"delai":3600,"version":8,"echeance":1800004200.0,"wound":1800000600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"4d86ce7a46f0e9db7cf929613fdfc5508e348a3a744b8e6e24971cda65db9d5f","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["2236 1122:02","5322"],"brouillon":"1","plans":[]}}}','classique',4,NULL);
INSERT INTO "parties" VALUES('1k52x65qjgcvp8f054xmk0fx94e','mastermind','en_attente',0,1,0,NULL,1.80000060000010681151e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Bob","refus":false}]}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001068,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhh4ya7226az28kp12n7","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Zoé","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Bob","refus":false,"defi":null}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"e1767590094f05e75457e7ae9b5136f9f8caf253e6ae37ff773b490c4db5c63d","statut":"en_attente","sieges":[[1,"Zoé",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhkdt6v06kscra3bhpb8','bataille','en_attente',1,1,0,NULL,1.80000060000011062617e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001087,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"846957af93a32e6264d314486cc3bab3f38466b48aca2b9ad00b30835baee8f3","statut":"en_attente","sieges":[[1,"Alice",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,1.80000420000011062621e+09);
INSERT INTO "parties" VALUES('1k52x65qhkgwt47pjm38ccjb5s4','bataille','en_cours',1,5,2,1800004200.0,1.80000060000020027164e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001125,"publique":true,"delai":3600,"version":5,"echeance":1800004200.0,"wound":1800000600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"3e1ac6908f40251854e0319069ae51ace81e72b73a52ce4f05d96db7b29875c0","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["3S JC KH JD 2D 2C 7H AS QC 5C 3H 9H 5D 6H 8S QS 7S 8C 2H KD 10H 4C 4H AD 6D 8D 6C",""],["AC 4S 9D 6S AH 8H 10C KC KS 3C 2S 4D QH 3D 9C 7C 5H QD JH 9S 10S 5S JS 7D 10D",""]],"prets":[0,0],"repere":[1,"3bdb227ec539568c782da44e686/e496e8add324c3975cb9a5b7a"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["8D"],["6C"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}}}}','classique',6,NULL);
INSERT INTO "parties" VALUES('1k52x65qjk00gwwszvk4cndset9','bataille','en_attente',0,1,0,NULL,1.80000060000018501276e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Bob","refus":false}]}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000185,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhkrxwch4vh8yyn5nrmj","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Zoé","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Bob","refus":false,"defi":null}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"b2f916a6cb7f2a4b610c622894baa4f54019e66080f72fafa1266d30913709e3","statut":"en_attente","sieges":[[1,"Zoé",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhpa50e2gdtasxsdfa0v','bataille','en_cours',0,4,1,NULL,1.8000006000002117157e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002022,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"dcc1028231b72e9c3df5afeecb8e1ac0b8af5f9af7cd9c8f64004f082f5a1034","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["3C 8C KH 2H 7H 10D 5D AC 6H 8D JS KS 5C 10S KC 7C QC AS JD 6S 2C 2D 9D 2S 4H 7D",""],["5H 6C 6D 7S QD QS 8H 9H AH 4S 10C 3H AD 9C 8S KD 10H QH 4C 4D JC 5S 3D 9S 3S JH",""]],"prets":[1,0],"repere":[0,"38d27a5e68bd5ad7ceb6229247/5667cc89e4a3e98dac44b5393b"],"periode":null,"dernier_pli":null}}}','classique',4,NULL);
INSERT INTO "parties" VALUES('1k52x65qhppm8vt0mgxwm3cr79r','mastermind','en_cours',0,10,1,NULL,1.80000060000023078925e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":true,"profil":null},{"siege":3,"nom":"Carol","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002136,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"483c779558460724446d3f524d07ca559ba0fce3b2109fafd2bd24e7d85ec88f","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,true],[3,"Carol",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":2,"plateaux":["1323 1122:20","3413","5663"],"brouillon":"","plans":[]}}}','classique',8,NULL);
INSERT INTO "parties" VALUES('1k52x65qhq980fdgv01av2f7pdb','mastermind','en_cours',0,10,2,NULL,1.80000060000024414063e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"knuth","bot":"knuth","abandon":false,"profil":null}],"resultat":null,"entrainement":true,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002327,"entrainement":true,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"ec439b5492edd0009b7e6d98c8c8655d2248671737957719d164857f7f760ba4","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"knuth","knuth",false]],"fin":null,"state":{"secrets":["3456","6543"],"tour":2,"courant":0,"plateaux":["3456 1122:00","6543 1122:00"],"brouillon":"","plans":[[2,"1122 3345"]]}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52x65qhqpq5ahm3p2svrgpj39','bataille','en_cours',0,4,2,NULL,1.80000060000025177003e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"auto","bot":"auto","abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000246,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"a492a2a86cdc3723ee56eaf43ef15824e9122baec43f2e86ea297689b78d6943","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"auto","auto",false]],"fin":null,"state":{"donne":[],"mains":[["4C JS AC 6C 6D 3D AH 5C 5D 7D QH 8D 4H 3S 4D 3H JC 10C 8H 5S QS 3C 9H 8C 9C",""],["AD 2C 2H 8S KC 10D 10H KD 2S QC 7H 7C AS KS JH KH 7S 6S 9D JD 10S 5H 9S 6H 4S QD 2D",""]],"prets":[0,0],"repere":[1,"4be663e557c84343ba85c3989/e228daad2c77edbd769ba5964c2"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["2D"],["QD"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52x65qhqy0p89p6dx1yywzt44','mastermind','en_attente',0,2,0,NULL,1.80000060000025939943e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002537,"version":2,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"9b83529cfb4c52a38a8a678802206d59e835690e4ec0e7c30641d98b9a19497a","statut":"en_attente","sieges":[[1,"Lou",null,false],[2,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,1.80000420000025939948e+09);
INSERT INTO "parties" VALUES('1k52x65qhr5d8fg3d850svjbwrb','mastermind','en_cours',0,5,1,NULL,1.80000060000027084349e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":null},{"siege":3,"nom":"ハル","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002613,"version":5,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"4dbc5061bb0e8e22b108a28e2efcf769523529a3f85c19d168986e74d52e7489","statut":"en_cours","sieges":[[1,"Lou",null,false],[2,"Léa",null,false],[3,"ハル",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["1542","3321","5636"],"brouillon":"","plans":[]}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52x65qhv1rv2252n7q9wp0jjc','bataille','en_cours',0,3,1,NULL,1.80000060000035858147e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"ハル","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0003529,"version":3,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"77ebdfa2b897967705dd29a3bb11b5e04c0a3d5fae68513742bd6b2825b609e8","statut":"en_cours","sieges":[[1,"ハル",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["8D JH 3D 6H KC 3H 5C 5S 8S AS KD 7C 8C 2H QH 3S 4S 6C 9H JC 4H 3C 9S 10S JS 10H",""],["JD 6D 6S 2C AD 7H 7D 2S KH 9C 9D AH 8H 4D AC 2D 7S QS 4C 5H QD KS 10D 5D QC 10C",""]],"prets":[0,0],"repere":[0,"8b36d3558ed782c3469b439aba/b662e772d99e84e27c45cda5ca"],"periode":null,"dernier_pli":null}}}','classique',6,NULL);
INSERT INTO "parties" VALUES('1k52x65qjtg11dmj39wdm2ty9e7','bataille','en_attente',0,1,0,NULL,1.80000060000042533875e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Léa","refus":false}]}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0004253,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhv8se4asfxx31kxgq38","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Lou","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Léa","refus":false,"defi":null}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"6a0741dd8588a19cfe2f1bf7a74baf6a98f7a2706fef61ff34b8b9441bdfa99b","statut":"en_attente","sieges":[[1,"Lou",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhxf0wb6pjwanpd9thfw','allumettes','en_cours',0,4,2,NULL,1.80000060000049400326e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxbkmy8q6gmytt7z0es"},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxd5v0vmtrk99am1stz"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000431,"version":4,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxbkmy8q6gmytt7z0es","2":"1k52x65qhxd5v0vmtrk99am1stz"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"c915c1cf8eebd1f56eaaf6bf85e5970c555ea774599f5e3d481186d8ba6b88ac","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":null,"state":{"attendus":[2],"tour":2,"coups":1,"jeu":{"reste":5}}}}','classique',4,NULL);
INSERT INTO "parties" VALUES('1k52x65qhxq92tgefdey26qgfzr','encheres','en_attente',1,1,0,NULL,1.80000060000044059746e+09,'{"regles":{"nom":"classique","nb_sieges":2},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxbkmy8q6gmytt7z0es"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004387,"publique":true,"version":1,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c"},"profils":{"1":"1k52x65qhxbkmy8q6gmytt7z0es"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":2},"graine":"04b04f6d524a9183eb97284fdf10323e6d2199f9979da37ac4e4d305d2910093","statut":"en_attente","sieges":[[1,"Inès",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{}}}}','classique',0,1.8000042000004405975e+09);
INSERT INTO "parties" VALUES('1k52x65qhxt0wssgd7txkd50ep7','encheres','en_cours',0,12,2,NULL,1.80000060000051689147e+09,'{"regles":{"nom":"classique","nb_sieges":4},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxbkmy8q6gmytt7z0es"},{"siege":2,"nom":"avide","bot":"avide","abandon":false,"profil":null},{"siege":3,"nom":"avide 2","bot":"avide","abandon":false,"profil":null},{"siege":4,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxd5v0vmtrk99am1stz"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004425,"version":12,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","4":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxbkmy8q6gmytt7z0es","4":"1k52x65qhxd5v0vmtrk99am1stz"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":4},"graine":"06046816ab951d07d19922b8edd9d4f7699e9c566d03ecbc0631b5f91db8529b","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"avide","avide",false],[3,"avide 2","avide",false],[4,"Omar",null,false]],"fin":null,"state":{"attendus":[4],"tour":2,"coups":7,"jeu":{"lots":[4,1,2],"mains":{"1":[138,140],"2":[115,117],"3":[106,126],"4":[113,114,125]},"mises":{"2":108,"3":105,"1":132},"dernieres_mises":{"2":130,"3":139,"1":129,"4":104},"points":{"1":0,"2":0,"3":3,"4":0}}}}}','classique',16,NULL);
INSERT INTO "parties" VALUES('1k52x65qhya33h20r3e450xqd09','puissance4','en_cours',0,7,5,NULL,1.8000006000005340576e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxbkmy8q6gmytt7z0es"},{"siege":2,"nom":"prudent","bot":"prudent","abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"puissance4","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004578,"version":7,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c"},"profils":{"1":"1k52x65qhxbkmy8q6gmytt7z0es"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"331cf8f3a14b3fbc8d3ddd05d56a85607f5d8245e99af4d8ea0128ae9e65051f","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"prudent","prudent",false]],"fin":null,"state":{"attendus":[1],"tour":5,"coups":4,"jeu":{"colonnes":[[1,1],[2],[],[],[2],[],[]]}}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52x65qhz1qvqp6mbk01c2kz70','chasse','en_cours',0,4,2,NULL,1.80000060000053787234e+09,'{"regles":{"nom":"classique","terrain":"foret","sondes":true},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxbkmy8q6gmytt7z0es"},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxd5v0vmtrk99am1stz"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"chasse","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004807,"version":4,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxbkmy8q6gmytt7z0es","2":"1k52x65qhxd5v0vmtrk99am1stz"}},"partie":{"format":1,"regles":{"nom":"classique","terrain":"foret","sondes":true},"graine":"8babb25ecb6c2b09651334bde561de46fe3f2f955e86e36d6070c232dc7acc0d","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":null,"state":{"attendus":[2],"tour":2,"coups":1,"jeu":{"tresor":{"metal":"or","case":0},"trous":[],"butin":null,"distances":{"1":0.5}}}}}','classique',4,NULL);
INSERT INTO "parties" VALUES('1k52x65qjcxt2fcpabdmb9ypvp4','mastermind','en_attente',0,1,0,NULL,1.80000060000092697142e+09,'{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qj6kxwsrvft02n239emf"}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000600.000925,"delai":3600,"version":1,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52x65qj6kxwsrvft02n239emf"}},"partie":{"format":2,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"3615097cbcbd6615537a4d9936822b98aadd8adc493957df17e0bf357bea8d0d","statut":"en_attente","sieges":[[1,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"choix":[[2,"3632"]],"arrivees":1,"brouillon":"","plans":[]}}}','duel',0,1.80000420000092697147e+09);
INSERT INTO "parties" VALUES('1k52x65qjd1g0bzdc853p4zrff0','mastermind','en_cours',0,7,1,1800004200.001,1.80000060000095367428e+09,'{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qj6kxwsrvft02n239emf"},{"siege":2,"nom":"ハル","bot":null,"abandon":false,"profil":"1k52x65qj6ngx69cv8918kfvnk5"}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000600.0009289,"delai":3600,"version":7,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f","2":"e3ea7aa554d76bdf7ebfde6c22a3ec06"},"profils":{"1":"1k52x65qj6kxwsrvft02n239emf","2":"1k52x65qj6ngx69cv8918kfvnk5"}},"partie":{"format":2,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"3d52e092d05d3235babb0085a915958f12a6c5190f4d6eaf8bcfca4d09f8d493","statut":"en_cours","sieges":[[1,"Léa",null,false],[2,"ハル",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3456 1122:00","3632"],"choix":[[2,"3632"],[1,"3456"]],"arrivees":2,"brouillon":"","plans":[]}}}','duel',4,NULL);
INSERT INTO "parties" VALUES('1k52x65qjk032av4n6gw6nayfx7','mastermind','en_cours',0,6,2,1800004200.001,1.80000060000112342833e+09,'{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null,"concours":"1k52x65qjh6t1jjkyhed03gzbmx"}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000600.0011196,"delai":3600,"version":6,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52x65qjh6t1jjkyhed03gzbmx","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800605400.001}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"0a50d7d82c4fe2fcf363f217a95d3bc609b27daad930c5a9ebd517045337c8d8","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["1213 1111:20"],"brouillon":"","plans":[]}}}','solo',2,NULL);
INSERT INTO "parties" VALUES('1k52x65qjqdr9thtrqp0w0a5re9','mastermind','en_cours',0,6,2,1800004200.001,1.8000006000012645722e+09,'{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null,"concours":"1k52x65qjnvvcjpmr3tvnkb3pkq"}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000600.0012608,"delai":3600,"version":6,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52x65qjnvvcjpmr3tvnkb3pkq","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800605400.001}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"168d5ebff91fe601e3fb5bbc2e48f5e4e87efb8e6991cc2573efe1cd195b564e","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["2246 1111:00"],"brouillon":"","plans":[]}}}','solo',2,NULL);
INSERT INTO "parties" VALUES('1k52x65qhv8se4asfxx31kxgq38','bataille','terminee',0,9,3,NULL,1.80000060000042533875e+09,'zeLudQOgfwx8v1KwVjQlEjE9+KWVx43N4ZSLl8ZOanphDVHEFKqBQoofc2DEy1zUw1DU0DTGwsDIExVIUSjQpGWabGlWYmRZmlaQbGqbkZhlblqfkGpVUWqaaK9UCAEbylWs=','zeLudQOgfrZbNSiQxEMdfpfAsmqSSSuo4dA5hxovk7CFfLc4ii+B+iPhAPse+2Nbs7LKtDI6IhyZdlVBVhNSv/m9PzMPdNaixYaqaStfKWlfQFGuGEqMULIe6b1eDIqXOZEFSbtF5vCzqRH9x5ie5u+39tdb9dov8o9+a+wce/uRwj76jnF0Pz6H5UZVps+EZZ6zUZiEml9Co6UYyNoTK32/2M+348auPIOEzZQYumaC77c46r7l43/pcSXuryqiuqtKUK0HPMzelPFNAZLF00GoYVZ1F1d/DlIuv35b82BPl4tdzeeH9D5QF5//g/OqYENJqAp+BE6wnCBkoAWa4zCCiBTDKEmGTwScICdzOTmAncBNQ/ieiTASKYBNsZE9CTLDOsI5wOcEmAmdYTcARTAIj/gQs/glWEjLCSpLJlphyXjJIeilIokUI8iOZpIz0WqYZ9qfyLaWa3AsWzzUQNnmB3QdXrKNzZ8h2S7W2zoONqdxHGM2M5tDb4I/pu8e/7MWlosO9jHP5LRlnjss4zaeIMnOfnn4DCf8y9g==','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhy20n50kwxw966grhfv','encheres','terminee',0,17,4,NULL,1.80000060000059127806e+09,'zeLudQOgfIxgvsFRlTCBcPfMOrygmLniUDLNNjSrMTAszKpKycystCs3ScytLSsyrDIAWYQv1xLJMcIkMNhvOIzLujGGm+OcmFpHswBTTMoOy3JKibEvLxFzD4pIqJRIiNg1cyiJFqBF6GWdMbpQamesaGOoamoYYWFgZgqI2CjNuAT8EnYM=','zeLudQOgfnZZRboMwDIbv0udpcuyExEfYMUxItqqjXQtDbafeZ/fYxZaEshWNh2q8WGA74ITvtxf4Ctl9KH1rmS4RqqVCHzi4yNoZHT2iA4XYVKj9En35G6ACeExGG1A35Cm7zN4dr6EU5iAyBBauLDiwKALslBbrIfqGm9XlzwyjNgaPldm/HOtNe3L76rk99b09QymaZhGNGWBo+8OGWVrV9ed/a8HEJ92yXKnAlkXZVGFAg1RDtKKJnLASq71GY4lRQ6qrJlQ+1IzQxAhko7h7tOBp+/XZ3ZI/aoEM69LnrnbyUOpXrRxm8b8ikU3KnomD9H3YNu8zddBFHt66kdDyY32sXneThFyHn3Ic+R5HQ9mk7WnXXdnIy898k0aO6WEOVoofcq4iLlmKMJ/Kbl1IKctiWdWO7ku+vgHdfuHg','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhyvxhayryx94yk90p33','puissance4','terminee',0,23,19,NULL,1.80000060000070762631e+09,'zeLudQOgfwxcvBELSM+/wimLiAkTJMNvUqMLMtDCjIik7t9Ki0Cw9t7KkxLzKAGgztnD2z00sItnoFNMyg7LckqJsS8vEXMPikiolEiIhMSczHRqqFMWBmQG2GDAy1zUw1DU0DTGwsDIExUQURlTooDajagHlMYic','zeLudQOgflVZrbsIwDL4K4jeaHOfpI+wXZ3CTlE1QBrRlgNT77B672NKHoB0IbVKivJzE+uTvsx/wa1cnX5NNVFN+3TGqfRcMwEsalNVXNwyMeIVyMf/8qBNZpzfEY8Ixy4wN+kjR5aScVrlHdCAQg0HlB0I6yAkiMRkLDiwyAzmh2HrIfaAwb+4KF7HWeDJ6/3bK1sXZ7c2qOFeVvUCXoXFiEfQRjkV1WBNxIcrq0r3XFzs3eGbXEJ6ZFtrnZdD/FWTMeYPSaxGVAw8BCBIWgWLwgsjn2hnFnGN7TNEnGCSz01JJm0DJLBn6i2a8br+/yrFC9JqxLPgw2b1JBm/eV0Mo/lYMrqq4DfVEMgR1orEr+2kXbm1VuGkT1uAFLoaePn+6Sn1oKU80zQ8Zidhv','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhz8k2b5rb2zaqk5rh88','chasse','terminee',0,5,1,NULL,1.80000060000072097787e+09,'zeLudQOgfwx8vwNQFsgxcn4AqQmCKyM9LAakGW0wgqD3zDq8oJi7ElAyzTY0qzEwLMyqSsnMrLQrN0nMrS0rMqwyAlmGLiJLUklKY0TAOlaKDljFhZK5rYKhraBpiYGFlCIqRKMwoAQChN4bO','zeLudQOgfnZbtTcQwDIZ3YQDkuE6ajMAY+XA5dGrL0VS6Q7p92IPFiFPQFdEKRP5YiizbsvzY7wZf8SBLYpct75vgDUZ2bDtHVlMXES0oxGSQ4hZ7UgEYgPtiyNpmxZ3eBu/XLNcfykQdNZ6NPh3O4dhf7Mk89pec21coUf/Fb2FLWl2vqciAwsM4JPGubV8j2QGBtsoZ0sSoMTgsIglS6LT3basCNz7aqBSSAkdNCjbogA0xGWa0f0H6YXh/m9YAL0hnzvPdl1n+b0zv4Oxz5iHN33heNOjzdJuEsujLBI91AHrOXqTe+FLF0iSXpjRA4n/WB1VEzFkS7/qnJ5ENsXb8Ku8D23XJDQ==','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qj7enjd8h7pzdyxc0r98','mastermind','terminee',0,9,1,NULL,1.80000060000076293944e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWphlll1RXlxUllZiYJRnZGyZmpumhC3SHjf3P25ejcNw5EYOitl56RVmlsllFpaGFtlpZXnZpkokRCmi6UZBdJoZYItMI3NdA0NdQ9MQAwsrQ1Ck6hkYGAJjOAojcnVQG2a1AGndo6k=','zeLudQOgfxZZNTsMwEIWvUnWNkD1jjz2cgSuw8M8YiYggKKTZdNUDcA7EMThKL0KSljQo5W/FypLleRqN/L55f/DXzFG9riKlzrvDGaaxD1ITY/HZcn331Il9rtCnDQfRASZmLRAoA+Wg2HiKHhOh4nIwpKAEF4K1JjuKuTiJJQslgICSFC03s+CiKwst2fsbqtr16qEpjwpqQJbbD9Hji/q6JU6NZ+2r0tSVHfT2Yec4nsX4hRfUj/abGHR1kh/wP/wAkwpyjI6slCLGCaaYCRxDAY4skrzXuZsphIAlZ5UEitVQdLbk+Df8uXx7CVPY7PGz2z7vtq+H+76tCX7GtPszevTX7CFrcKEBzYWCridLBmc4GiqGNd5tmM0783jyJw==','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qj88g2ky4t980kpsmp6e','mastermind','terminee',0,9,1,NULL,1.8000006000007896423e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWphlll1RXlxUllZiYJRnZGyZmpumhC3SHjf3P25ejcNw5EYOitl56RVmlsllFpaGFtlpZXnZpkokRCmi6UZBdJoZYItMI3NdA0NdQ9MQAwsrQ1Ck6hkYGAJjOAojcnVQG2a1AGndo6k=','zeLudQOgfxZZLTgMxDIavUnWNkO0kdsIZuAKLPJEYMQgK09l01QNwDsQxOEovwsy0TAdNea1YJYriX5aT/7P/4K+Zo3pdYIDzbhFhNebBMDGWO1uu7546sc8ReNpwFIRUdA4zeU7EyYPTloNVkRW4cjBkVtmL98boJBxSkRxKyhyJvMoReLmZDS5YGWrZ3N9w1a5XD015BKpJuXz7IXq8UV+37GJjHdqqNHVlBr39sHMsz2L8wgvuS/vNGHR1kh/0P/zQqEMAcjpGAW3EhGRiRhMTZRu9oFNd+bVwsRYlWzCM3QZDJhTD6Tf8uXx78VPY7PGz2z7vtq+H8z6tCX7Gafdn9ODX7GEkWiApfQHUPysyz3A0RAxtvOswm3ftPe/0','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qj95m4d8mcx6ng97gega','mastermind','terminee',0,9,1,NULL,1.8000006000008201599e+09,'zeLudQOgfGzTx8ri5/3HzauLCV8kw29Sowsy0MMssL73CzDK5zMLS0CI7rSwv21QJW7T5HF6ZiMNo5EYOisnZFeXFRWVpJQZGeUbGlqm5aUokRCmi6UZBdJoZYItMI3NdA0NdQ9MQAwsrQ1Ck6hkYGAJjOAojcnVQG2a1ALVOo6k=','zeLudQOgfxZZLTsQwDIavMpo1QrYTOw1n4Aos3DyQqCji1elmVnMAzoE4BkeZi9BOq05Rh9eKVaQo/mVZ+T//f/DXwlG9LgjAeXcUwFMbAjNf+bP15u650/pcgKf9lkxSp8pso5MyZpfKHJMEIjUpgIx+pNKRCd5jIpVIEhW8LaQsTBADPq+3i9yCFVMrfH8j9XUrPjSFx6LKTV3xKHp8UbWbx4cmPwHVZHy6HfSGrHOczmr6wSvpJ/tNCro6iQ/6H3z4UKA6BiCWnDNSKCEbYznZEkTUuehN7uZvVMVnULKCCR1HdpSt/gY/+93Lfvc2p83An8v3Vx1v+7Zm9JnC7s/kwa/Rw8y4QjL2ArDrCY3QgkaHisMW7xbM9gPzyPBH','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qja2hf8en5gvrydtv3he','mastermind','terminee',0,9,1,NULL,1.80000060000084686276e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWphlll1RXlxUllZiYJRnZGyZmpumhC3SHjetedy0HofhyI0cFLMLEw1Nq9KTEy2KizMK0wyMy5VIiFJE042C6DQzwBaZRua6Boa6hqYhBhZWhqBI1TMwMATGcBRG5OqgNsxqAchfpBg=','zeLudQOgfxZZNTsNADIWvEnWNkD0eOzFn4Aos5hdEBSgNkAqpm94GCYlDcJRehDQtaVDK34rVSKPxkzUz7/P7g78mjtrqggCcdktFxEMfAiNj6cmsvXvoxD5X4HHDGV8aCqqYjJNoJDpQW4mvKAiB5r0h1XvKXqwmQsaUyuwtxJwZ2KJonK0mwQXnbJbC9bXMl22zeMz3YG4Nabr5ED2cqB3y02VwVdNc1Rmo7fV2YedwPcXwhQvZXu03MejiKD/M//DDG6LI2UEILJqFEFhjiBYseW80owJiWTmIGECrlBWt2O7NKGIK+Bv+nL89uzFsdvjZrF8269f9/ratEX6GtPszevBr9li0XKAhewam6wmZeYKjvqIf492EWb0Dyqzvvw==','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjawac1qv7gyeyx32arp','mastermind','terminee',0,9,1,NULL,1.80000060000087356562e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWphlll1RXlxUllZiYJRnZGyZmpumhC3SAkAZF4fZyG0cZKPNDUyzLSyr8owT01KqsixTTJOUSIhRRMuNgtg0M8AWl0bmugaGuoamIQYWVoagONUzMDAERnAURtzqoLbLagHrfqF/','zeLudQOgfxZZJbsMwDEWvYmRdBBRF0mLP0EUvkIXGRYym6JggQA7Uc/RilZ3UdeF0WnUlaCBBfOk/8Q/+mjmqzwsCsKyDE8CxDoGJsfRisb19qsk+R5jzhsPQoo2qJqOXhJI8KDkJzkaxoOVkSO8yOU45i2cqrY9JbBsUIGaMZHBxmDUupmPcCd+tpdttH+6fyyPgBq3mm/ek44kWuHO631hf0n6ticOQ79jsfMjTjE+4kV7ab9qg1Vl+4P/wQxKjZCOuFKWqM0ikwhCxlBjrZqizANmiU4wpMxGFKoIjp1lZ0m/4c/X64qewOeLnupfgtNxXNaHP2Oz+TB7zNXqEmBqDli5NfyMGGWc0GiKGX7x+MIc3LOfuRw==','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjbqsx0s9f05kfm5mxwn','mastermind','terminee',0,9,1,NULL,1.80000060000090026856e+09,'zeLudQOgfGzTx8rhpzeOm9TjCF7klAlRrmG1qVGFmWphlVphoaFqVnpxoUVycUZhmYFyuhC3WHjf3P25eTVzcIRmel15hZplcZmFpaJGdVpaXbapEQqQiGm9IEWqEVsYRilAzA2zRaWSua2Coa2gaYmBhZQiKVj0DA0NgHEdhRK8OatOsFgB5t6WU','zeLudQOgfxZZLagMxDIavMmRdii1bstW7ZOFnSgdShtAkFLJJDtCDtNBDzUXqmQyTKZO+Vl0ZjPQjhP5P+oO/Zo7qdAUJcVsea81YBomJr/hmsXt8KlqfE+R1v7H3KnvSnJREmZLJXouYMwrUkjgOfkwqOeMcoo6GfMwm+RwTBQCnUhC0OMzuFlkj7AmbB2qcxOdVcHazuW+yULtB9BKxXu2Jw9aytHXermvs9c63zqU71TjBFXWd/eYKWl7FB/wPPiBKa4GDi9rarNlHSOyZAqoE0hkf2UogVKWzTuiggi//IWOJs+zoN/hpj2/t8X2gTVfAGT/t6aU9vU4hNOHPeO6WQf+BPfJr+CgCVUlQ+k5AqUoh4IxHfUa/x8uKOXwAb+7zng==','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjcmqkx873ydz9r46vr5','mastermind','terminee',0,6,1,NULL,1.80000060000092315668e+09,'zeLudQOgfGzTx8mDJ1AdLGx8sWfdgySYcoYzcHgHqMMw2NaowMy3MMisqM8ouq0hJTU80Ns82LTA0U8IWd375h1cSF39IRpcXFJZUZOellxRWlGWUGGeYKJEQsYgGHFKkGqGVc4Qi1cwAW5QamesaGOoamoYYWFgZgqJWz8DAEBjPUZhRDAA3J6Pe','zeLudQOgfxZbBbcMwDEVXCTJAQVkiJS3RHSRKSlADTVy4ji85dIhu4B566aErdBGPUsUxHAcO0PbUky7UB0HyP/IP/lo46qQLBHCXHysQpzwIZsbK/TrsnrPY9Q9x23CevY0uRWadXAAtjHGeFROIwGjjaEjlgCMwuVToFCigMiyt9YoMsQpmfVwcLqLEoiWsHuipKcqmDXHjpC5xL2gUvUQc9lXdlo+bumqbbS23atA7HzuX8qymEV4RrG8SovgfQliIDjlFKT3lOloJGJPi4JIJLgpAlZwMUXnO/WBWECyAEzZ5H3TQ/jeE6bvX/u2l7z767nPEyimNM2fud1/vc9bMMDNdtXmef0CMmDEGrhmDQsqcEakCF7gZIoc1nTfI8RsvUez1','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjd5vyjnagq0ybpc52x0','mastermind','terminee',0,9,1,NULL,1.80000060000094985962e+09,'zeLudQOgfw4wXcI1KSZQYkxgjPodXJhIXrkqG2aZGFWamhVlm2RXlxUVlaSUGRnlGxpapuWlK2KLrcXP/4+bVJBuel15hZplcZmFpaJGdVpaXbao0ELFpbGZggC02jcx1DQx1DU1DDCysDEGxqmdgYAiM4ijM2AUANCCeiQ==','zeLudQOgfpZZbTkIxEIa3Qng2pp3pTDuswU30qngixIMeeOGJBbgO4zJcChvx9BgVBAzBlzZpO5c0/b/+l+kLggWMIjqD5wScvBLjODiMjErKMf3VLhQrdd1PgmC/u8Z+cUeIcjVezp/74vsx+rhAz+ikCjhj9tZ7IpMsh1RsDiVljgAec1Q8Xh8YHd0QrJge77lZLRdtV54UzAAlP3wl/Tkxu12xxM6Jdk3pZg2dAAYcAmMwMP9RAP6FigJoHaE1GCmHFMXESJRN0NZb09+bISuiQAevjclcMEUnPlEiR8HLOai5eX/1u1z5JM1287LdvO2tX4wafZo1aIhHdZiY+rqREUZaA0y0qhiKd/NpPVc7qnvV8PQZasBgenzbTrvB8MEvZg1lhr++/4bWH5rN9eU=','duel',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjdwj3e1fmb8sscqngas','bataille','terminee',0,34,30,NULL,1.80000060000096321101e+09,'zeLudQOgfwx8v1KwVjQ0IxMy5qed2n1t7bu+57cSFspJhtqlRhZlpYZZZSbJxblVySUquUXJydoFJep4StshLLC3JhxkN45AThanpiTlElWigMgwlBsmNQCNzXQNDXUPTEAMLK0NQROoZGBgCYzUKM0IBHvidng==','zeLudQOgfrZZNbhQxEIWv8sQ6Cm7/lF3LUXthzaxGvWbhv46UKECkiRSB5hgcgzULxBX6TBQMEUMYMRGwsautKlcv6j1/f34xT6uLqHkXeg3zbKsz1JoOnvLsu55zn+mU+r79gyKlLmVj5+hIecae1t7ZNvvf4GS4cfqB3N017aq5fVd37VbXevPWXr3+Own/Tyww6ljExVYunrzPeeA+DM4H5VShwiro7nk2xRt21BV30so6Cp25DT2UNuRmn2MCy4fl8/Jx+bJ8Otb9wQny/e7Ni8ftcP7TCo4c+rsRvzqHMDxik7CJoAkksawJZsRqwqAinHwkhBFa1ggdsRoRJmwj1hEcYaPkJVB8ZCHBFBhJGOFGrBN4wnqCnbCK8BIkaDkf4SO2EzjBSpzgpEoSpCpiIy2SXCtdpSxhm54CFvsniDXIXGoXZOjYs/Mm6Jq5NZlEMj2/tEbrUGypztuWO2VTXeFiuz8HZu9/mKZRv7LYgcDonwnMXuggz+V+/xVgSCOx','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjetvx5es0trg48datq3','mastermind','terminee',0,8,2,NULL,1.80000060000099563594e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwiyz7Iry4qKytBIDozwjY8vU3DQlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZWhqCA1zMwMATGQhRGBOggN4rgvks1tbTMzqo0yEsuz0gtL8y1KFSqBQBj0YzL','zeLudQOgfrZZfasMwDMavUnaAIcm2avUMu4RjW4yGdmT/0j30QDtHL1Ylg5KQPHRjfjE2lrAQ30/fL/S1UNSQFxjg0TaJfPuGs7uJskx5/cuHZZuH4LriqNmSyyJYKXEhLgnER26iy+xA9OG8sCTYBjpx6Pbcnvq31099BzqSk3oYX6/Zj1tIDSLt/guOuX+ufXeI3b3OJHEAT6JOiyTF7Aq6JFtLiLmkWGbOZaicIfifytdpQkuajB5nLg/8R5CU3GCIORTABkKqlVGUk3KVoupEvCfQwNYI5yPagTTHWq0NHkPSe0D0dPlOU+r8HTg0IQ7MiYNItEFbO4LNcNh5WFBoDBmntw2W8xXnW+tg','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjfqm5gvc47q7gx3zb3p','mastermind','terminee',0,5,1,NULL,1.80000060000101852423e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK0NQMOsZGBgCwzwKI7h1kJtAhtmmRhVmpoVZqaaWltlZlQZ5yeUZqeWFuRaFSrUAcfmHvQ==','zeLudQOgfrZZBTsQwDEWvMmKNkJ3YTswduAC7JG6EZsSMukAdFhxozjEXIy0SammFALHJwkp+Yin/+f/CXytHjbogAHcACEjh8x2+FWfW4tub4fTS5L6c2bacCKkzytZEQasXQcsCnZbINRA3vG8mCjywOwv3+45VD/tXOJbhqRv659jPwob7LmwkYSDX7qymqWLxhj5paIJYLEVbhJGxFwGmj162AeHWgJhiy/LH4z+yIZEpdq4illwskLNEqFpAswi3coqELrBQe77X1jGHbJ24hEBF40/Y8ni6XnYPY7PHOU/+jhKcsQSWLCFktxuXe4IVV6at0zxuo+LtHeUx3Jk=','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjg054wnj68t05hn3rvs','mastermind','terminee',0,8,2,NULL,1.80000060000105667114e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdE8AcvZmkDCRt8JQ2hYDU2MzDAFqxG5roGhrqGpiEGFlaGoODVMzAwBIZ1FEYw6yA3fQyzTY0qzEwLs1JNLS2zsyoN8pLLM1LLC3MtCpVqAZu6hD8=','zeLudQOgfrZZNTsQwDIWvMgdAyHZiJ+YOXABW+WmEZsSMukAdFhyIc3Ax3A6CllYCJLKKosSxJb/P7w/6WilqjAsCcA2AQJ4+83B2OJOWSW84PVm4b2+2JSfilarP1YKCNieCNQt0WiK34Nnwvuko8MB0Fu73Hase9s9wLMNDN/SPsZ+ZDfoyG7QyG0kYPNmfrWpqWFxFlzRYQCw1xbowI2MtAuwvtWwDgtaAmGzLsuPxH9mQXbCkWyxNq+0kKyWpyAKE1q7QFeLIhUmtLs0t5kSu1NCFFJNz7TdsuTu9ve5ux2KPHzwZs5iR5NIGV/c/IYRmDIElQ9CJ36GtG4QVT6ar0xy2EfHyDs/U2tI=','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjhv8wdqt85071a9krcq','mastermind','terminee',0,8,2,NULL,1.8000006000010910034e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwiyz7Iry4qKytBIDozwjY8vU3DQlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZWhqCA1zMwMATGQhRGBOggN4rgvsswKzHMysquzEhNMTBOr0rKrVCqBQBmn4zl','zeLudQOgfrZZtTsMwDIavMnEA5I/GTTgDl3DihKnVQMBgBWkH4hxcjLRIU0v3YyDyLx+2YiXv4/cX+lopaswLAnANgOC5Od2D6+JMWlV6h4eXmu5HzHnJUWyJUwiYScVITCE0XqLnJAyhXB1XngR7R4O4x0764fD89Fr2QPfEIe+m0+f8xylkK3vsuv5tmw347j3uhkutiYqDhkLhYkELJjZkDW12AZOpt4V1GSsXcM135edxQmucTCZnqQ/8R5IUQTEwsozFOY7Jx7YF1fqcUouSkDVB0ja6FDyIY9XkKBpxqRsil5Do9vND59j5O3FohhxYIoeZZYN11E++GSc3DawwNIVM7bt2luMX1Azr9w==','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjjp4cn9bfcpg970ddgb','mastermind','terminee',0,5,1,NULL,1.80000060000111389161e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK0NQMOsZGBgCwzwKI7h1kJtAhtmmRhVmpoVZGWYlhllZ2ZUZqSkGxulVSbkVSrUAdMeH1w==','zeLudQOgfrZZNSgQxEIWvMrgWqUr9JPEOXsBdkkocZtBBGHEUPJDn8GKmW5BuuxEVN1mEpJIH9b56v/DXwlFDXVCACwBE/PwF9a2JseT87PHw0It9ubFuOFWOzjgbIEBspIqWFWosQZpn6XBfzRO4F3dSud9t9Yi73f5pWw3o5jnfniZRw30XNZIKsOtvNoupYSFDStFXiVgsBZtFkUGLgvCHlnU8uCUextAy73f8RzJkLcF5RQqUfbFKykEZOEf2WYNQQtTSUnat1tgF1lyxoTgfwFKhn5Dl+vD2urkaxN5NafJ3kOCEJDAnCTrlzbBcMiyoMh4dp3EfFC/vagXdEg==','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjktj2jzw00sfhk8801q','mastermind','terminee',0,8,2,NULL,1.80000060000115394594e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwiyz7Iry4qKytBIDozwjY8vU3DQlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZWhqCA1zMwMATGQhRGBOggN4rgvsu2zDIzTDIyKU/NyE43KioxTFaqBQBeJYwt','zeLudQOgfrZZfTsMwDMavMnEAZDu2G3MGLpG/oFWAGBvdyw7EObgYaZGmlu5hIPKWKLZiOd/P3y/0tVLUmBcU4BYAkdWd3+Ha4UxaTXrDy6Gl+xFzWXIUO3LJDAsFzaQ5gLHX6F1SB1ZvTitPgr3QUeV1q/1xeNu91z3QMzkrT9PtS/7jHNLbVjESD+Wxf6DdHtO11iSoAJNVV7OFislldMG6IoYpB58X1mWsXEH4u/LLOKE1TiaTs9QH/iNJYjJJpXbeo++4E2IqJtWc5qycWx9LiiDko5XOWEvWRBa9pOSbDeRrSHT/+RHm2Pk7cWiGHFgih4Vkg221T74ZN3cMKwxNIdP4bpPl9AX48urJ','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjmhp26whsbzvtp7m47d','mastermind','terminee',0,5,1,NULL,1.8000006000011730194e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK0NQMOsZGBgCwzwKI7h1kJtAhtmmRhVmpoVZ2ZZZZoZJRiblqRnZ6UZFJYbJSrUAbE2HHw==','zeLudQOgfrZZRSgQxDIavsvgskqRJpvUOXsC3TtMoO+CiKOuLB9pz7MXsjCAzziAqvhRa2rQ/9P/y/8JfK0eNdUEBrgAQNdHnO0JbnFlLLi+Oh5dW7suZbcupciLj3gABkgdVtF6hphLFO5aG981EgYPQq8rjfkh7xZ74WO+HO3p6xjILG/Rd2MgqwNTudEvZsQTDkFNXJWGxHG0RRkYtCsIfWrYBQWtATLFl+ePxH9kQYgaPEDotvbPEjO6KSNbmCBw0Y8kVQlHimqN6ZxJrKMFdcrLyE7bcHs6n3c0o9mHOk7+jBGcsgSVLSJR343DNsOLKtHXqx61VvL0Dvl/dWA==','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjmv4npmhj37r8frhz5e','mastermind','terminee',0,8,2,NULL,1.80000060000120544433e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdE8AcvZmkDCRt8JQ2hYDU2MzDAFqxG5roGhrqGpiEGFlaGoODVMzAwBIZ1FEYw6yA3fQyzTY0qzEwLs7Its8wMk4xMylMzstONikoMk5VqAZYOg6E=','zeLudQOgfrZZRSgQxDIavsgcQSdIkbb2DF9CntmmVHXBRlPXFA3kOL2ZnVnTGGVDBPpYmTSD/l/8P+lopaswLCnAOgOiD/6zD9cuZtLr0joennu5bzLbkVDmScTZAgNicKlpWqLEEaZ6l433TUeAg9Kxyvx/iXjETH+vtcEMPj1hmZoO+zAatzEZSAab+Z7OYGhZn6FL0VSIWS8EWZmTsRUH41Ms2IGgNiMm2LCce/5ENBbVlDkbZBJVKyzVUYXYh5VobpABGFLIrbKLkTR17zppqDDU2/A1brg5vr7vLsdm7D56MVcxIchqDs+ufEEIzhsCSIShCO+znAmHFk+nptIf7inh5B9tD2kU=','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjpcgjyhgyfjq20hb2dp','mastermind','terminee',0,8,2,NULL,1.80000060000123596193e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwiyz7Iry4qKytBIDozwjY8vU3DQlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZWhqCA1zMwMATGQhRGBOggN4rgvssrK0vOKsgtMi4py8tOMi7ILlSqBQBwj417','zeLudQOgfrZZNTsMwEIWvUnEAND/2xNMzcAn/Lho1tKWk3fRAnIOL4QSpSkgWBeGdLc/Iz9L75v3CXwtHDX1BAJ4BkMjx/R1cDyfWqta7vL7Xdj9q1i1HoSGOqpjJSyJJHtQ4CY6jMGh5ui0yCbaWrmKPO2mvl7dTX85AHbHm/Xh7LX/cS7q+j7vD/sTnvmsDH9rjo9HEiwVDWrgk9QUjJ2SvTbaKMXmXZtFlUC5gzbfydZzQEidjyJn7A/+RJCha/zpEyVJ1MKT6dNOQMxlDEUulVGHsyRhwhCpFGoolNZYpeg70CIlePj/8FDt/Jw5NkANz5BAybbCuLcJm2GwNLDA0lozju06W2xcNXetz','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjq3906z2zf14r6da9fb','mastermind','terminee',0,5,1,NULL,1.80000060000125503539e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK0NQMOsZGBgCwzwKI7h1kJtAhtmmRhVmpoVZeWVlyVkFuUXGJWV52UnGBdmFSrUAfreIbQ==','zeLudQOgfrZZBTgQhEEWvMnFtTBVFFeAdvIA7oGAxHXtmjLZu5kBzDi8m3bPptjtGjRsWBAp+4L/6v/DXylFjXRCAOwA0PL3E9R7UJmfW4tubt8NrK/dlz7blRGwwapMCAoRKIqhJoITsuTrLDe+biQI7Nu/Cp30/DHl/fHqml6HvEh270yxsmO/CRhQGa9qZVUOsmEmRYnCFA2aNXhdhZNQiwPaqZRsQZg2IKbYsfzz+Ixu8KUV8qAUyWIpWvTOVmJhdRhQPOTBzLE6q89n7WI1qQgIpkorST9jyePi47B5Gsf2cJ39HCc5YAkuWECPuxuHewoor09KpH7dWcf4EsCDd8Q==','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qjr2h0y9t2nj3vpdqhha','mastermind','terminee',0,5,1,NULL,1.80000060000128555299e+09,'zeLudQOgfw4wXcL2KGiWGtI2Sx839j5tXExe0SobZpkYVZqaFWWZ56RVmlsllFpaGFtlpZXnZpko0CHNyg9zIXNfAUNfQNMTAwsoQFPR6BgaGwHiIwogCHeRmEUKjUi0AltWHxw==','zeLudQOgfrZYxbsMwDEWvUnRPQFIUKfU2lEUVqIEAXYIsmXKAHKTH8kUaa3JgD0mQRRMhgATf43+CrxVR878gAHsApIS6oClu4+TBTc1i5KpSalMvrboMRBZ8APk8r/IGjpFOEn9/5PB9kjwcU8Y0tuNhjHP1VrYgIN0B7jA+mDIWc+ss9Nai9ta2yac1+T2P3K8yvhH67CULe07mWArWVIM0UMjUEvFgHEKrjY0VNaNbtkSFAqNLgUb8iDSmy3W6/C0d8boecOEHuPcDkuDH/HwxrFzRS/uNven//A/Wr9Qq','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhh4ya7226az28kp12n7','mastermind','terminee',1,16,2,NULL,1.80000060000010681151e+09,'zeLudQOgfo1W8kBotUfmHV1IWNU75SZTHDiWFFXlxY2Sua2Coa2gaYmBhZQiKoyiUSFIyzDY1qjAzLcxKTy4rsEgzMDWpyM02SKuwNAFWdABCt5S4','zeLudQOgftZZNSgQxEEav0swBpH5S1cksPYbiolKdiA4yuhl644E8hxcz3QPaausMgquQIoSPwHtf/sZXUU+UNKPagBCCGJMFKtA2Zmxr/E0pQAEuppW1PenXH8g7i6jLnBvcCY0qT/e3fniMFSSMDzuoYwpls47tGfkmrGv0vmQgr5QqV87qtUk0WXR1dG1N0kR9uDvW3OnjN6uWoP+yxK+SSMElOdVYi5qRW5JBuC8JIptUQmTEYu5BizGTc4aoILUOsQfP50jmav/6sjTK0TGX+/xp+GGYhfivT+mFfvaLoFIXFKnR3wUm2QK1aBpEOgk6j4kVt4DfVDTfNFd4a5fnN+sS67A=','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhkrxwch4vh8yyn5nrmj','bataille','terminee',1,9,3,NULL,1.80000060000018501276e+09,'zeLudQOgfwx8v1KwVjQlETFT+4ZWURY5TfhLl8ZOanphDVHEFKqBQoofc2DEy1zUw1DU0DTGwsDIExVIUSjQpGWabGlWYmRZmZRsYpJeXF1eVZZsk56UUp5ZYKtUCAHmDliY=','zeLudQOgfrVbLThwxEPyVEueI+G33ETwHazmtfIvEwfbYUVgJhEAQJeKD8h35sfSyQCZolUUh0sxY091yd3umquvvE3M/urprpMhV6coshTG2aFWM6oJfStFlH/q2NQgnxDEvUgk+0Nf64wWJtCzySG6s+urs9cVGiM/39zff7jamXc43/ZaO9mP2DeVtMT1C870K1YaioYeurg1mUCqhuSab4zHCLH33ZTfjDoef/wtF/E/ZoZccobk2MVyrxbcqtR2q1yF8a9xCEF7JWshUUbwe1hQf+pirldSaqd6JEN7CMZ+ufv5YEsqOYk6v6h/G3wSz4P1Hej8/JIxshuIr4WyCSbATdIRLkCJinWEyTtgdcZaxnuAy9MS+BM3WCettIC8RPsJEUILPz1rLRpxEhIhVAk1YZYSEMMFyMo7jJwewPUInrDj9hJDhOQtvxK4Et82VQfm1bFPkP/C9lG58LGSVmo3VrjTT1dyc5t+Sv7s3H73toVINwc6ehYyuJnhH3RU6pPe+P3GxXio82sk67vWdso7bsDyDHx5+AcPfOs0=','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x65qhrh2ff306w880e5z4rk','mastermind','terminee',0,22,2,NULL,1.80000060000035095207e+09,'zeLudQOgfIz5ejEmKF1KjxSe/lLKY8Tm8MpEsE4xhJjxu7n/cvJryGCa/wNMxJjeGjcx1DQx1DU1DDCysDEExHYUZ1QAzEqX7','zeLudQOgfnZW7UQQxDIZb2QoY+ddj7a3hOiCSXykRIdEVQB0MZVDKNYL3LmAPDliINJY1I9nj7/P/+GpWEpLlYF4DiagzXNBoLNzZb/G3TkFGdDcCZsQNe8Bt+na0WensscwtE0pH6tw5W+nDhcljsRKKjTIeZeTQ7FKNS09SJYplDWWOYCb0+RvIsR9y/tPT/ZFxbd505qSxIbiwmuVYMqUImo17Ggerylq11eTmJTWrTqWuF0Ex7nHE4eFx64OLIQ5vL/4pO451Oj6fjq9X+Q9xbHx+/5s1sNEGrrXBEjCJBSwIE9jCQjxGFlWdVAwLYVKGjDjSqqaTMHQJNAXjsR2+iOfc4Pxhj7/k6R1xy+Gg','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx52kwdq0q8eca46tbpbp','mastermind','terminee',0,9,1,NULL,1.80000066100131225583e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52x65qj6qa15zgca8sshqf03w"},{"siege":2,"nom":"कुमल","bot":null,"abandon":true,"profil":"1k52x65qj6rv2kvxdega37k5p16"}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"classee":true}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000661.001299,"delai":60,"version":9,"wound":1800000661.001,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"bcb9eafecc7fad07188abc4c601dc59e"},"profils":{"1":"1k52x65qj6qa15zgca8sshqf03w","2":"1k52x65qj6rv2kvxdega37k5p16"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"fd26077b874fe0f49ac1d774ef79bff3d2524b8bee12b1b1308721495d32c18d","statut":"terminee","sieges":[[1,"ガク",null,false],[2,"कुमल",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["2365 1234:02","5521"],"brouillon":"","plans":[]}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx53e20x585wqc4jd3ms7','mastermind','en_cours',0,7,1,1800000721.001,1.80000066100133323662e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qj6kxwsrvft02n239emf"},{"siege":2,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52x65qj6qa15zgca8sshqf03w"}],"resultat":null,"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"classee":true}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000661.0013256,"delai":60,"version":7,"echeance":1800000721.001,"wound":1800000661.001,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f","2":"9bb3fb649e3151ee7fb40dff5054169d"},"profils":{"1":"1k52x65qj6kxwsrvft02n239emf","2":"1k52x65qj6qa15zgca8sshqf03w"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"1105601f551a318093e982aa8d1c2753cce31470ff45c3a05b254540c9db4cd2","statut":"en_cours","sieges":[[1,"Léa",null,false],[2,"ガク",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["6265 1122:01","2133"],"brouillon":"","plans":[]}}}','classique',4,NULL);
INSERT INTO "parties" VALUES('1k52x7zx53q2nv1ya7b96cyym3y','allumettes','terminee',0,7,3,NULL,1.80000066100138092044e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxbkmy8q6gmytt7z0es"},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxd5v0vmtrk99am1stz"}],"resultat":{"issue":"victoire","motif":"fin","gagnants":[1],"perdants":[2]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0013351,"version":7,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxbkmy8q6gmytt7z0es","2":"1k52x65qhxd5v0vmtrk99am1stz"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"56482de7992ff488ae78bbeaeefbb854fdc94e8e2aa52f52ce50f476ab117c18","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":["fin",[1]],"state":{"attendus":[],"tour":3,"coups":3,"jeu":{"reste":0}}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx541gfhz3z9kvd5mw9db','encheres','terminee',0,8,1,NULL,1.80000066100139808657e+09,'{"regles":{"nom":"classique","nb_sieges":3},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxbkmy8q6gmytt7z0es"},{"siege":2,"nom":"avide","bot":"avide","abandon":false,"profil":null},{"siege":3,"nom":"Omar","bot":null,"abandon":true,"profil":"1k52x65qhxd5v0vmtrk99am1stz"}],"resultat":{"issue":"egalite","motif":"abandon","gagnants":[1,2],"perdants":[3]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null}','{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0013447,"version":8,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","3":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxbkmy8q6gmytt7z0es","3":"1k52x65qhxd5v0vmtrk99am1stz"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":3},"graine":"1a5f72fab0e0f8f1c73bfe8c1e710ac4404a55be087a0c24b50ec7406687cbd4","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"avide","avide",false],[3,"Omar",null,true]],"fin":["abandon",[1,2]],"state":{"attendus":[3],"tour":1,"coups":2,"jeu":{"lots":[2,3,4,1],"mains":{"1":[127,131,140],"2":[129,134,137],"3":[101,106,113,126]},"mises":{"2":116,"1":114},"dernieres_mises":{},"points":{"1":0,"2":0,"3":0}}}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx548zewk2d7n312t4cqn','chasse','terminee',0,5,1,NULL,1.80000066100140190122e+09,'{"regles":{"nom":"classique","terrain":"plage","sondes":false},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxbkmy8q6gmytt7z0es"},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxd5v0vmtrk99am1stz"}],"resultat":{"issue":"defaite","motif":"renonce","gagnants":[],"perdants":[1,2]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null}','{"format":1,"jeu":"chasse","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0013523,"version":5,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxbkmy8q6gmytt7z0es","2":"1k52x65qhxd5v0vmtrk99am1stz"}},"partie":{"format":1,"regles":{"nom":"classique","terrain":"plage","sondes":false},"graine":"56f25c5e8902ca5218ec3286cccba3a918faa98913f19269db350ea27162f524","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":["renonce",[]],"state":{"attendus":[],"tour":1,"coups":1,"jeu":{"tresor":{"metal":"or","case":3},"trous":[],"butin":null,"distances":{}}}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx562g364hcymrgnksz23','mastermind','terminee',0,7,1,NULL,1.80000066100142860417e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx55whzvbg02hfz829cnv"},{"siege":2,"nom":"Cleo","bot":null,"abandon":true,"profil":"1k52x7zx560v89cp81cn3nngw03"}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":"1k52x7zx65ag0vb8nkqvm09y0vw"}','{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0014095,"version":7,"revanche":"1k52x7zx65ag0vb8nkqvm09y0vw","token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"3c0fa7905173ed0c3e983807f6672903"},"profils":{"1":"1k52x7zx55whzvbg02hfz829cnv","2":"1k52x7zx560v89cp81cn3nngw03"},"refusants":["3c0fa7905173ed0c3e983807f6672903"]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"82db09e9b8697817ecb3e8db9967b7d26205bc1c80afd5be4b66fc2793dbf2b5","statut":"terminee","sieges":[[1,"Ana",null,false],[2,"Cleo",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["4466","5564"],"brouillon":"","plans":[]}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx65ag0vb8nkqvm09y0vw','mastermind','en_attente',0,2,0,NULL,1.8000006610014305115e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx55whzvbg02hfz829cnv"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx560v89cp81cn3nngw03","pseudo":"Cleo","refus":true}]}','{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0014248,"reservee":true,"version":2,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6"},"profils":{"1":"1k52x7zx55whzvbg02hfz829cnv"},"precedente":"1k52x7zx562g364hcymrgnksz23","gardes":[{"siege":1,"identity":"3d65c75cb4b071d0edcd59597a4c48a6","profil":"1k52x7zx55whzvbg02hfz829cnv","pseudo":"Ana","refus":false,"defi":null},{"siege":2,"identity":"3c0fa7905173ed0c3e983807f6672903","profil":"1k52x7zx560v89cp81cn3nngw03","pseudo":"Cleo","refus":true,"defi":null}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"ea9b7bdbec284cbdbbc82c0444e12890800724ee4f7fcaa10fea02aacf24b67a","statut":"en_attente","sieges":[[1,"Ana",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx56rxgr37kveafkrzxng','mastermind','en_cours',0,7,1,NULL,1.80000066100146484376e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx55whzvbg02hfz829cnv"},{"siege":2,"nom":"Ben","bot":null,"abandon":false,"profil":"1k52x7zx55ysdfmbw3tjj6nweex"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0014324,"version":7,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"56a04fef80a40326c9c46962297a3857"},"profils":{"1":"1k52x7zx55whzvbg02hfz829cnv","2":"1k52x7zx55ysdfmbw3tjj6nweex"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"8bba8b18939a06fc5b3ae48c8eb130cf3d63a501df605fa3eec060413bbb3b68","statut":"en_cours","sieges":[[1,"Ana",null,false],[2,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["4636 1122:00","5315"],"brouillon":"","plans":[]}}}','classique',4,NULL);
INSERT INTO "parties" VALUES('1k52x7zx570jn4gv421bc800h2p','mastermind','en_attente',0,1,0,NULL,1.80000066100144195556e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ben","bot":null,"abandon":false,"profil":"1k52x7zx55ysdfmbw3tjj6nweex"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx55whzvbg02hfz829cnv","pseudo":"Ana","refus":false}]}','{"format":1,"jeu":"mastermind","dossier":{"createur":"56a04fef80a40326c9c46962297a3857","date_creation":1800000661.00144,"version":1,"token_hashes":{"1":"56a04fef80a40326c9c46962297a3857"},"profils":{"1":"1k52x7zx55ysdfmbw3tjj6nweex"},"gardes":[{"siege":2,"identity":"3d65c75cb4b071d0edcd59597a4c48a6","profil":"1k52x7zx55whzvbg02hfz829cnv","pseudo":"Ana","refus":false,"defi":"12ca6d6eeb5757d9f7f1"}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"bd6c9395e00fdac6d6e94bf2cc3af21574f72378502a51271344e2c353c4f44f","statut":"en_attente","sieges":[[1,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx574czny7gdj8c1vs02w','bataille','en_attente',0,2,0,NULL,1.80000066100144958496e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":10000},"joueurs":[{"siege":1,"nom":"Cleo","bot":null,"abandon":false,"profil":"1k52x7zx560v89cp81cn3nngw03"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx55ysdfmbw3tjj6nweex","pseudo":"Ben","refus":true}]}','{"format":1,"jeu":"bataille","dossier":{"createur":"3c0fa7905173ed0c3e983807f6672903","date_creation":1800000661.0014439,"version":2,"token_hashes":{"1":"3c0fa7905173ed0c3e983807f6672903"},"profils":{"1":"1k52x7zx560v89cp81cn3nngw03"},"gardes":[{"siege":2,"identity":"56a04fef80a40326c9c46962297a3857","profil":"1k52x7zx55ysdfmbw3tjj6nweex","pseudo":"Ben","refus":true,"defi":"12cad736cf0a6742f134"}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":10000},"graine":"e4a559bbf89c987fea12cea779555ef2d8477e92f270cd7871e65729b31df485","statut":"en_attente","sieges":[[1,"Cleo",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x7zx5t46q8dza9aww2fm4qk','allumettes','en_attente',1,1,0,NULL,1.8000006610020542145e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Erased","bot":null,"abandon":false,"profil":"1k52x7zx5t0a3g3v5ypp7ctnw9r"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"294ccbd7e362ad049e38e8fee7d3a484","date_creation":1800000661.0020523,"publique":true,"version":1,"token_hashes":{"1":"294ccbd7e362ad049e38e8fee7d3a484"},"profils":{"1":"1k52x7zx5t0a3g3v5ypp7ctnw9r"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"c3707942794b47a94ab91e40582f0045e588a920099d5ffe39e4808235cc1159","statut":"en_attente","sieges":[[1,"Erased",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{}}}}','classique',0,1.80000426100205421445e+09);
INSERT INTO "parties" VALUES('1k52x7zx5t8xgmrfmr669wmf7ea','allumettes','en_attente',1,1,0,NULL,1.80000066100205802915e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Unlisted","bot":null,"abandon":false,"profil":"1k52x7zx5t2mwwpr6yg70bcheqf"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"a53443f4baf36caddafb00bad57cdbc6","date_creation":1800000661.0020561,"publique":true,"version":1,"token_hashes":{"1":"a53443f4baf36caddafb00bad57cdbc6"},"profils":{"1":"1k52x7zx5t2mwwpr6yg70bcheqf"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"1447da13f3ba60be11500e24d1d87a65277dfa78e882b9a7eb2abb5ad25f5d9f","statut":"en_attente","sieges":[[1,"Unlisted",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{}}}}','classique',0,1.80000426100205802911e+09);
INSERT INTO "parties" VALUES('1k52x7zx5tcvht8kga17a5hedk8','allumettes','en_cours',0,3,1,1800000681.002,1.8000006610020618439e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Un","bot":null,"abandon":false,"profil":"1k52x7zx5sxfew96319mvcvdfxz"},{"siege":2,"nom":"Deux","bot":null,"abandon":false,"profil":"1k52x7zx5sxfew96319mvcvdfxz"}],"resultat":null,"entrainement":false,"delai":20,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"609c3e6ee780445ab0c321e13bc50dac","date_creation":1800000661.00206,"delai":20,"version":3,"echeance":1800000681.002,"wound":1800000661.002,"token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac","2":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx5sxfew96319mvcvdfxz","2":"1k52x7zx5sxfew96319mvcvdfxz"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"f22f4a749454dd2545ba9af1edafd4d1f079dc23c212af68d4c3e8e9f1de8bd2","statut":"en_cours","sieges":[[1,"Un",null,false],[2,"Deux",null,false]],"fin":null,"state":{"attendus":[1],"tour":1,"coups":0,"jeu":{"reste":7}}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52x8wgpr1answ6kcdfjc1c429','mastermind','terminee',0,9,1,NULL,1.80000069100212669367e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Loser","bot":null,"abandon":true,"profil":"1k52x7zx5sy6gfns2w0fchz3a32"},{"siege":2,"nom":"Winner","bot":null,"abandon":false,"profil":"1k52x7zx5sxfew96319mvcvdfxz"}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[2],"perdants":[1]},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:31.002000Z","revanche":null,"classee":true}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000691.0021133,"delai":60,"version":9,"wound":1800000691.002,"token_hashes":{"1":"1dc43595825a21c579bfd35774c2613a","2":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx5sy6gfns2w0fchz3a32","2":"1k52x7zx5sxfew96319mvcvdfxz"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"32ff8e8c227e78ff36c27639eba38ea1ef66fea91cdec156b7e3f153de9353d1","statut":"terminee","sieges":[[1,"Loser",null,true],[2,"Winner",null,false]],"fin":["abandon",[2]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3523 1234:02","1466"],"brouillon":"","plans":[]}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52x8wgprm4y2ydskcken5xdft','mastermind','terminee',0,8,2,NULL,1800000691.00214,'{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Winner","bot":null,"abandon":false,"profil":"1k52x7zx5sxfew96319mvcvdfxz"}],"resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],"perdants":[]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:31.002000Z","revanche":null,"concours":"1k52x7zx5tgmf9297aaf8va2qmx"}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000691.0021324,"version":8,"token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx5sxfew96319mvcvdfxz"},"board":{"concours":"1k52x7zx5tgmf9297aaf8va2qmx","numero":2,"manche":1,"organisateur":"1dc43595825a21c579bfd35774c2613a","date_fin":1800605461.002}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"411313cb9df180dbee8afd17dde5d342908b3bcb87205de46ba5c5a09531592c","statut":"terminee","sieges":[[1,"Winner",null,false]],"fin":["code_trouve",[1]],"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["4234 1111:00 4234:40"],"brouillon":"","plans":[]}}}','solo',0,NULL);
CREATE TABLE places (
	concours VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	ordre VARCHAR NOT NULL, 
	nom_key VARCHAR NOT NULL, 
	nom TEXT NOT NULL, 
	scores TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	invitation VARCHAR, 
	identity VARCHAR, 
	profil VARCHAR, anonymous BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (concours, numero)
)
 WITHOUT ROWID

;
INSERT INTO "places" VALUES('1k52x65qje599kjy0ncwhewqm8q',1,'1k52x65qje5mr05ex7zkp6qs59x','léa','Léa','2',28,'jhq5-g59v-nfwk','2b723c991e2a6d26da09486b83c6309f','1k52x65qj6kxwsrvft02n239emf',0);
INSERT INTO "places" VALUES('1k52x65qje599kjy0ncwhewqm8q',2,'1k52x65qje5mr05ex7zkp6qs59x','zoé martin','Zoé Martin','1 13',27,'k1f5-dwjn-81hs','66492d4bd01009f3661db60e9c85f745',NULL,0);
INSERT INTO "places" VALUES('1k52x65qje599kjy0ncwhewqm8q',3,'1k52x65qje5mr05ex7zkp6qs59x','absent','Absent','',39,'fp99-yn1j-5m0z',NULL,NULL,0);
INSERT INTO "places" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',1,'1k52x65qjh63dsnsbvxf50ra4pk','léa','Léa','2',28,'y6cy-fs0a-nan6','2b723c991e2a6d26da09486b83c6309f','1k52x65qj6kxwsrvft02n239emf',0);
INSERT INTO "places" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',2,'1k52x65qjh63dsnsbvxf50ra4pk','zoé martin','Zoé Martin','1',27,'wz3r-gsgk-yzpd','66492d4bd01009f3661db60e9c85f745',NULL,0);
INSERT INTO "places" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',3,'1k52x65qjh63dsnsbvxf50ra4pk','absent','Absent','',39,'1dx5-majr-dqs6',NULL,NULL,0);
INSERT INTO "places" VALUES('1k52x65qjk9j61b24wehkg2rt1c',1,'1k52x65qjk9hv2kz4nz02rhn222','léa','Léa','2',28,NULL,'2b723c991e2a6d26da09486b83c6309f','1k52x65qj6kxwsrvft02n239emf',0);
INSERT INTO "places" VALUES('1k52x65qjk9j61b24wehkg2rt1c',2,'1k52x65qjk9hv2kz4nz02rhn222','zoé martin','Zoé Martin','1 13',27,NULL,'66492d4bd01009f3661db60e9c85f745',NULL,0);
INSERT INTO "places" VALUES('1k52x65qjnvvcjpmr3tvnkb3pkq',1,'1k52x65qjnvpxvrsxe3k4b08rw2','léa','Léa','2',28,NULL,'2b723c991e2a6d26da09486b83c6309f','1k52x65qj6kxwsrvft02n239emf',0);
INSERT INTO "places" VALUES('1k52x65qjnvvcjpmr3tvnkb3pkq',2,'1k52x65qjnvpxvrsxe3k4b08rw2','zoé martin','Zoé Martin','1',27,NULL,'66492d4bd01009f3661db60e9c85f745',NULL,0);
INSERT INTO "places" VALUES('1k52x7zx5tgmf9297aaf8va2qmx',1,'1k52x7zx5tgrpxp0t0k594jfmhv','erased','Erased','',13,NULL,'294ccbd7e362ad049e38e8fee7d3a484','1k52x7zx5t0a3g3v5ypp7ctnw9r',0);
INSERT INTO "places" VALUES('1k52x7zx5tgmf9297aaf8va2qmx',2,'1k52x7zx5tgrpxp0t0k594jfmhv','winner','Winner','',13,NULL,'609c3e6ee780445ab0c321e13bc50dac','1k52x7zx5sxfew96319mvcvdfxz',0);
INSERT INTO "places" VALUES('2027-01-15',1,'1k521szpr00wr6e7cx3j5n19xqa','ハル','ハル','1',27,NULL,'e3ea7aa554d76bdf7ebfde6c22a3ec06','1k52x65qj6ngx69cv8918kfvnk5',0);
CREATE TABLE profils (
	id VARCHAR NOT NULL, 
	pseudo TEXT NOT NULL, 
	pseudo_key VARCHAR NOT NULL, 
	date_creation DOUBLE NOT NULL, 
	date_activite DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "profils" VALUES('1k52x65qhxbkmy8q6gmytt7z0es','Inès','ines',1.80000060000042724607e+09,1.80000066100140190122e+09);
INSERT INTO "profils" VALUES('1k52x65qhxd5v0vmtrk99am1stz','Omar','omar',1.8000006000004291534e+09,1.80000066100140190122e+09);
INSERT INTO "profils" VALUES('1k52x65qj6kxwsrvft02n239emf','Léa','lea',1.80000060000072288519e+09,1.80000060000123596193e+09);
INSERT INTO "profils" VALUES('1k52x65qj6ngx69cv8918kfvnk5','ハル','ハル',1.80000060000072479252e+09,1.80000060000128555299e+09);
INSERT INTO "profils" VALUES('1k52x65qj6qa15zgca8sshqf03w','ガク','ガク',1.80000060000072669985e+09,1.80000066100131225583e+09);
INSERT INTO "profils" VALUES('1k52x65qj6rv2kvxdega37k5p16','कुमल','कुमल',1.80000060000072860718e+09,1.80000066100131225583e+09);
INSERT INTO "profils" VALUES('1k52x65qj6tc3mzctdm2cckp4gn','Ελένη','eλenh',1.8000006000007305146e+09,1.80000060000096321101e+09);
INSERT INTO "profils" VALUES('1k52x65qj6wpqtxkngtqxvht3h4','Noé','noe',1.80000060000073242192e+09,1.80000060000092315668e+09);
INSERT INTO "profils" VALUES('1k52x7zx55whzvbg02hfz829cnv','Ana','ana',1.80000066100140380855e+09,1.80000066100141906735e+09);
INSERT INTO "profils" VALUES('1k52x7zx55ysdfmbw3tjj6nweex','Ben','ben',1.80000066100140571597e+09,1.80000066100140571597e+09);
INSERT INTO "profils" VALUES('1k52x7zx560v89cp81cn3nngw03','Cleo','cleo',1.8000006610014076233e+09,1.80000066100141906735e+09);
INSERT INTO "profils" VALUES('1k52x7zx5sxfew96319mvcvdfxz','Winner','winner',1.80000066100204467777e+09,1.80000066100204467777e+09);
INSERT INTO "profils" VALUES('1k52x7zx5sy6gfns2w0fchz3a32','Loser','loser',1.8000006610020465851e+09,1.8000006610020465851e+09);
CREATE TABLE receipts (
	"key" VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	date DOUBLE NOT NULL, 
	status INTEGER NOT NULL, 
	body BLOB NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "receipts" VALUES('ec7932d7b0388c96cf4258a9ec92a4b9','1e241bba7667a38b3504e62bb2a2a03e',1.80000060000018692009e+09,200,X'7801C553CB6EDB3010FC179E15404F3F746B0AA39722068CB887068140516B990E453A2465A710FCEF1D49B692B6A7A2879EC85D92B33B33CB8E1DC81BED58FEC436EBED97150BA6F5DB6AF38870589E0326752505F7D4DAE1F6FDFAE161557C5E6FBFAEB61B5CFB35C6FDD2684DC55171412C0F6FB130AD0204CBE380394935CEA28079D3A7B03949E18DB4C8EEB87214B023B75E22EC98AC58CEA2972C7E9B65AFFBFABC3F66949D67E9617EDEFF78A9E7E8E1402DEE34DC79B20DFA45CA79EE5B8F2CE902B5D13B8A9075D26896CF3F541E9A7105F79E74D5F614639068C815E3091211125C783C1D14E025D7156090AD4871C9F264168228893D71DDB3667118CFEFC2E82ECA1EC3651E8579187E4703965CABD018CB75AB541F9FF0608F17634CCDD192D4BE8788442A16942CD2324B29DECD6214899365B60833315F2622A2887812565495F17289284D93B00C795426B128173B94AB2D977A023FB6A592AF2D626F5B284CDA0FE70D3693EC158C2E8425DEB3FD8DC8E29D8850DC3902D4CD2D4B822A004DD584D1A3EC576A529FA4A75E3FC866A956FDBE63DA34A832C00DBD054C97C5C1B4E3B461563C974AA12553013A1D8EAFA384F7B3D1475734FC6D98ACCA80E46053CFF182C9B8413D751FC66EACFA494998D50FE864C8CDDA775E6627D5CD1ECCB4278E51EB9892B51ED874FFEF235DA064694D0B817AAF7A61FFF8468E60E695DEE5124C2240D951847B53FEAB047FDDC6F3E5F213E83074E9');
INSERT INTO "receipts" VALUES('688b4cd804958508a1aaa7720dcd7f40','374d6c0ae52f8ab5a77a4f91dfe4c7a0',1.80000060000049209594e+09,200,X'780195524B72DB300CBD0BD7CA0C4959B2C41B74954D57F5743C9008DB8C494AE6474EE2D17D7A8F5EAC909DC8EBEE8807E0E1018F373642480699BA31A39962E25CC9F7BABA9CDE0FFCDAD5E3DB15FCA8DB743A5C59C1DE30530D589B1DA68491A09820E54428FA7D3FE4B06013866806CFD4A6608930A624151A3C62DC03F5799D23533BF9BB608EA04786004100F4895A9734830EBC261A42355A304CF96C6DC1B03F21F89E443FE280315B92F18C274A9FD63CBA31A0F18900B62D9B4E6E79D936BC062CFB16EA4DD5542508DD48A8795D765527B82EE546085D8A123B59EABA69EBAEA924006D770C60FC4A3EE6CE9A4BA6F8003622A9F3E95EE0E8B1821A12EEFB80B02C47322497DB172E5E44F593374A70C5F92FA2EE2DC4884F2ED2DDA326A2755C3FF8C795BF76377E328B116A47570A78B4CBFBC6FCE068CA9DEE2E6E26EF868C8B3D6A777B78C19428BE0A7FF8BF7F16E3BA613DE2F7F1BFD71AC3703096489F3FA43BBB8FE6521FDD474ADB4F4E93E762E526C71F225E1D84FFA6D6D5C42797C2B96DC189983ED97CDF2F2E97A8E6F91FB8BDE54E');
INSERT INTO "receipts" VALUES('5d6c1139ac06bcc189d0b0d90a05d6ff','4129de614ead58881583dab6797121a9',1.80000060000095176695e+09,200,X'7801B5534B6EDB3010BD0BD74E414A962C691F7453A0409076D120102872E4D0A648871FD588E0550ED073143D468F928B7424D94AD1A08B2EBA22E7919C796FDE70203B08D67852DD919B8F9FDE5F93D5B27EBEBEB9C5705AEE574419A9040F10DD781B81C61A03F5417301A4A29758D8A8F1CE8478055B3C632B12EC08E1A6572258E5106DB9F6B02207EE82C270204A928AB07D961CF3EC7127D996364F5214597A583FB9B6A5C8650711EF74DC07701D1242C8071E6240144C8DB5911C1601E79535A4DAFC567922E36B1E021819470D098AE8C0D7F309020C012E023E9D1AC21B6E24A6415482E68A54694E51288807E066544D129A6CAE28BB62D92D2D2B462B4ADF51CA28A55F9087031F35F22395895A8F718FEF1EF0E11C437770A04C1833A5659317BCC8936C93B34D963209296D37528826914D56F09225AC58F37C5D34292D4BBC58940DE7695AD2AC6D532CB7755C9925F921365A3D468CCF9D0613A60B1D6E1650A2A3B570C047D57F082ADE08129A7B0FAF2991BE0089F996AAC29AD985B344657A15E03C310EB67ADC0FC4D80E8BC9081A799BA6DED9380F56828E71A53592B212B3AEA7E3F350E1D37C76D4D71D3FA21FE88C459D9361C14538E18C5C52DD0DE47500E7821F7E7EE758B0B18B25178F2F4D3A38DB2A8DDC9641CCF7C7AFDEF56DA08949D212BA1633E0D407E0388C03D16A6B2681C37FFC4B279CC1C6D9889D196D1ABFDF9B9FE4017D3C0B3B9D568B7A6CE9ACFEE5F9DBCBF38F7FD66FB6C7BC147D51B262DFF6669FFD45FF3F53BC3F9D7E01984F75DA');
INSERT INTO "receipts" VALUES('5c4b179c868b34f8bd300fbfef61090e','3a7311abd12dd69cf0b96964f5d426f7',1.80000066100146293643e+09,200,X'7801B5534D8F9B3010FD2F3EB395217C2CDC5A69D563A5D5B687AE56C8D8037162ECD4368406F1DF3B40422AAD7AD8434FF6BC19CFBC37331EC901BCD18E14AFE4F9DBF7AF4F24D8CE1F4FCF2F682EC75B40A41692330F9D9DA311A88CD6509E14E3400A7AB3B9E914C62C8893D0A02F0C88373384975E726FA445B466CA41404ECC7A89E648A42005098F493464972149EDD0D85D76EC81D5477B1974835C0ED0614CCB9C07DB2221849C67BEF388822EB13692C322609D349A14D95F951732AE64DE8316DDAC2142112DB872F5201022C0B8C7A74B4358C5B4C034880A504C9242774A0504F81E989E55AFB605D729A471B77B74EF373FB4270B527B0488E07954D124AD53E0B5C833BACB923A4EE39C4294EF3865751C4690A7E18E655195E429859CC61517141E218F01D5359649BD253F759592BF3AB4AF0D05ED9780162F1B28707025B7C066714823A251F640C3873079A18F45181634FC44694829FD8915B862CEC13D25D2E72030DF56951BBD36FBDA02A97BE9E1BA18161A35DF47A24D8BC596740BC780E8AA3C986E5DA208A7C3A452C8CC084C1D2FEEEB02E1FB749D9E2B5B369002A38541B1CB70BCED60C27DB8A57A1DC97DD9D6AA9F35432995D9C6721BE7AD51276B6AA990DFB673C9797FE9AB8646FBFAF218E55CF7980117DC03C3BD1B89928D5E448EFFF1DB4CB86E95351D36661ED5FCD3DE7D1A0738CBABB0690A36F1D8A355FC17D01F16FFDB89BAADCE3B7F38A4FA0C30FC43FC87F9BD4DD31FCE93740A');
CREATE TABLE rencontres (
	jour INTEGER NOT NULL, 
	profils VARCHAR NOT NULL, 
	parties INTEGER NOT NULL, 
	PRIMARY KEY (jour, profils)
)
 WITHOUT ROWID

;
INSERT INTO "rencontres" VALUES(20833,'1k52x65qhxbkmy8q6gmytt7z0es 1k52x65qhxd5v0vmtrk99am1stz',1);
INSERT INTO "rencontres" VALUES(20833,'1k52x65qj6kxwsrvft02n239emf 1k52x65qj6ngx69cv8918kfvnk5',3);
INSERT INTO "rencontres" VALUES(20833,'1k52x65qj6kxwsrvft02n239emf 1k52x65qj6qa15zgca8sshqf03w',2);
INSERT INTO "rencontres" VALUES(20833,'1k52x65qj6kxwsrvft02n239emf 1k52x65qj705k89zn3afdzj9d5b',1);
INSERT INTO "rencontres" VALUES(20833,'1k52x65qj6ngx69cv8918kfvnk5 1k52x65qj6qa15zgca8sshqf03w',1);
INSERT INTO "rencontres" VALUES(20833,'1k52x65qj6qa15zgca8sshqf03w 1k52x65qj6rv2kvxdega37k5p16',1);
INSERT INTO "rencontres" VALUES(20833,'1k52x65qj6rv2kvxdega37k5p16 1k52x65qj6wpqtxkngtqxvht3h4',1);
INSERT INTO "rencontres" VALUES(20833,'1k52x7zx5sxfew96319mvcvdfxz 1k52x7zx5sy6gfns2w0fchz3a32',1);
CREATE TABLE resultats (
	partie_id VARCHAR NOT NULL, 
	profil VARCHAR NOT NULL, 
	date DOUBLE NOT NULL, 
	jeu VARCHAR NOT NULL, 
	regles VARCHAR NOT NULL, 
	classee BOOLEAN NOT NULL, 
	issue VARCHAR, 
	ordre INTEGER, 
	mu DOUBLE, 
	sigma DOUBLE, 
	parties INTEGER, 
	PRIMARY KEY (partie_id, profil)
)
 WITHOUT ROWID

;
INSERT INTO "resultats" VALUES('1k52x65qhy20n50kwxw966grhfv','1k52x65qhxbkmy8q6gmytt7z0es',1.80000060000059127806e+09,'encheres','classique',0,'defaite',1,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qhy20n50kwxw966grhfv','1k52x65qhxd5v0vmtrk99am1stz',1.80000060000059127806e+09,'encheres','classique',0,'defaite',1,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qhyvxhayryx94yk90p33','1k52x65qhxbkmy8q6gmytt7z0es',1.80000060000070762631e+09,'puissance4','classique',1,'victoire',2,1.55001499875017498199e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qhyvxhayryx94yk90p33','1k52x65qhxd5v0vmtrk99am1stz',1.80000060000070762631e+09,'puissance4','classique',1,'defaite',2,1.449985001249825018e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qhz8k2b5rb2zaqk5rh88','1k52x65qhxbkmy8q6gmytt7z0es',1.80000060000072097787e+09,'chasse','classique',0,'victoire',3,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qj7enjd8h7pzdyxc0r98','1k52x65qj6kxwsrvft02n239emf',1.80000060000076293944e+09,'mastermind','classique',1,'victoire',4,1.55001499875017498199e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qj7enjd8h7pzdyxc0r98','1k52x65qj6ngx69cv8918kfvnk5',1.80000060000076293944e+09,'mastermind','classique',1,'defaite',4,1.449985001249825018e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qj88g2ky4t980kpsmp6e','1k52x65qj6kxwsrvft02n239emf',1.8000006000007896423e+09,'mastermind','classique',1,'victoire',5,1.59274219095362923326e+03,1.93948007810222406988e+02,2);
INSERT INTO "resultats" VALUES('1k52x65qj88g2ky4t980kpsmp6e','1k52x65qj6ngx69cv8918kfvnk5',1.8000006000007896423e+09,'mastermind','classique',1,'defaite',5,1.40725780904637076673e+03,1.93948007810222406988e+02,2);
INSERT INTO "resultats" VALUES('1k52x65qj95m4d8mcx6ng97gega','1k52x65qj6kxwsrvft02n239emf',1.8000006000008201599e+09,'mastermind','classique',1,'defaite',6,1.53395422073420513702e+03,1.9123073774106566702e+02,3);
INSERT INTO "resultats" VALUES('1k52x65qj95m4d8mcx6ng97gega','1k52x65qj6ngx69cv8918kfvnk5',1.8000006000008201599e+09,'mastermind','classique',1,'victoire',6,1.46604577926579486297e+03,1.9123073774106566702e+02,3);
INSERT INTO "resultats" VALUES('1k52x65qja2hf8en5gvrydtv3he','1k52x65qj6kxwsrvft02n239emf',1.80000060000084686276e+09,'mastermind','classique',1,'victoire',7,1.57819743718775134765e+03,1.8855849590617594913e+02,4);
INSERT INTO "resultats" VALUES('1k52x65qja2hf8en5gvrydtv3he','1k52x65qj6qa15zgca8sshqf03w',1.80000060000084686276e+09,'mastermind','classique',1,'defaite',7,1.45160784172813259827e+03,1.96789658941130142007e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qjawac1qv7gyeyx32arp','1k52x65qj6kxwsrvft02n239emf',1.80000060000087356562e+09,'mastermind','classique',1,'victoire',8,1600.0,1.86031490350863919049e+02,5);
INSERT INTO "resultats" VALUES('1k52x65qjawac1qv7gyeyx32arp','1k52x65qj705k89zn3afdzj9d5b',1.80000060000087356562e+09,'mastermind','classique',1,'defaite',8,1.45428706639896131494e+03,1.96783809741052891691e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qjbqsx0s9f05kfm5mxwn','1k52x65qj6ngx69cv8918kfvnk5',1.80000060000090026856e+09,'mastermind','classique',1,'victoire',9,1.51160996645956493015e+03,1.88520629722096572317e+02,4);
INSERT INTO "resultats" VALUES('1k52x65qjbqsx0s9f05kfm5mxwn','1k52x65qj6qa15zgca8sshqf03w',1.80000060000090026856e+09,'mastermind','classique',1,'defaite',9,1.40335730001788783734e+03,1.93742284942089440851e+02,2);
INSERT INTO "resultats" VALUES('1k52x7zx52kwdq0q8eca46tbpbp','1k52x65qj6qa15zgca8sshqf03w',1.80000066100131225583e+09,'mastermind','classique',1,'victoire',10,1.45638801048438267567e+03,1.90986515510299824423e+02,3);
INSERT INTO "resultats" VALUES('1k52x7zx52kwdq0q8eca46tbpbp','1k52x65qj6rv2kvxdega37k5p16',1.80000066100131225583e+09,'mastermind','classique',1,'defaite',10,1.44348975324308594278e+03,1.96861517636192218105e+02,1);
INSERT INTO "resultats" VALUES('1k52x7zx53q2nv1ya7b96cyym3y','1k52x65qhxbkmy8q6gmytt7z0es',1.80000066100138092044e+09,'allumettes','classique',0,'victoire',11,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx53q2nv1ya7b96cyym3y','1k52x65qhxd5v0vmtrk99am1stz',1.80000066100138092044e+09,'allumettes','classique',0,'defaite',11,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx541gfhz3z9kvd5mw9db','1k52x65qhxbkmy8q6gmytt7z0es',1.80000066100139808657e+09,'encheres','classique',0,'egalite',12,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx541gfhz3z9kvd5mw9db','1k52x65qhxd5v0vmtrk99am1stz',1.80000066100139808657e+09,'encheres','classique',0,'defaite',12,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx548zewk2d7n312t4cqn','1k52x65qhxbkmy8q6gmytt7z0es',1.80000066100140190122e+09,'chasse','classique',0,'defaite',13,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx548zewk2d7n312t4cqn','1k52x65qhxd5v0vmtrk99am1stz',1.80000066100140190122e+09,'chasse','classique',0,'defaite',13,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x8wgpr1answ6kcdfjc1c429','1k52x7zx5sxfew96319mvcvdfxz',1.80000069100212669367e+09,'mastermind','classique',1,'victoire',NULL,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x8wgpr1answ6kcdfjc1c429','1k52x7zx5sy6gfns2w0fchz3a32',1.80000069100212669367e+09,'mastermind','classique',1,'defaite',NULL,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x8wgprm4y2ydskcken5xdft','1k52x7zx5sxfew96319mvcvdfxz',1800000691.00214,'mastermind','solo',0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE retouches (
	token_hash VARCHAR NOT NULL, 
	date BIGINT NOT NULL, 
	PRIMARY KEY (token_hash, date)
)
 WITHOUT ROWID

;
INSERT INTO "retouches" VALUES('3d65c75cb4b071d0edcd59597a4c48a6',1798881946886591);
INSERT INTO "retouches" VALUES('3c0fa7905173ed0c3e983807f6672903',1798881946886594);
CREATE TABLE signals (
	date DOUBLE NOT NULL, 
	writer VARCHAR NOT NULL, 
	topics TEXT NOT NULL, 
	PRIMARY KEY (date, writer)
);
INSERT INTO "signals" VALUES(1.79888194315221428866e+09,'2ea8204ee61b','597a4c48a6 h9rk0r3wfb');
INSERT INTO "signals" VALUES(1.79888194316265845294e+09,'2ea8204ee61b','62297a3857 597a4c48a6 h9rk0r3wfb');
INSERT INTO "signals" VALUES(1.79888194404773902896e+09,'5509d8b2e109','62297a3857 597a4c48a6 h9rk0r3wfb');
INSERT INTO "signals" VALUES(1.79888194408173441888e+09,'5509d8b2e109','bpj7zxezcb 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194408480930333e+09,'5509d8b2e109','64j7whykg7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194408890795704e+09,'5509d8b2e109','e9a8c6c1c6 64j7whykg7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194409197211265e+09,'5509d8b2e109','2e0104aa3a az28kp12n7');
INSERT INTO "signals" VALUES(1.79888194409669804571e+09,'5509d8b2e109','e9a8c6c1c6 2e0104aa3a az28kp12n7');
INSERT INTO "signals" VALUES(1.79888194415499210352e+09,'5509d8b2e109','e9a8c6c1c6 2e0104aa3a az28kp12n7');
INSERT INTO "signals" VALUES(1.79888194415791106226e+09,'5509d8b2e109','e9a8c6c1c6 2e0104aa3a az28kp12n7');
INSERT INTO "signals" VALUES(1.7988819441603190899e+09,'5509d8b2e109','e9a8c6c1c6 2e0104aa3a az28kp12n7');
INSERT INTO "signals" VALUES(1.79888194416276407236e+09,'5509d8b2e109','e9a8c6c1c6 2e0104aa3a az28kp12n7');
INSERT INTO "signals" VALUES(1.79888194417007350918e+09,'5509d8b2e109','e9a8c6c1c6 4xmk0fx94e 2e0104aa3a az28kp12n7');
INSERT INTO "signals" VALUES(1.79888194417584657662e+09,'5509d8b2e109','scra3bhpb8 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194417855262754e+09,'5509d8b2e109','m38ccjb5s4 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194418571066863e+09,'5509d8b2e109','e9a8c6c1c6 m38ccjb5s4 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194418849182128e+09,'5509d8b2e109','h8yyn5nrmj 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194419139432907e+09,'5509d8b2e109','h8yyn5nrmj e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194425288343433e+09,'5509d8b2e109','h8yyn5nrmj e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194425575685501e+09,'5509d8b2e109','h8yyn5nrmj e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194426658868784e+09,'5509d8b2e109','e9a8c6c1c6 h8yyn5nrmj 2e0104aa3a vk4cndset9');
INSERT INTO "signals" VALUES(1.79888194427075934407e+09,'5509d8b2e109','e9a8c6c1c6 64j7whykg7 2e0104aa3a');
INSERT INTO "signals" VALUES(1798881944.27387,'5509d8b2e109','64j7whykg7');
INSERT INTO "signals" VALUES(1.79888194427633953099e+09,'5509d8b2e109','e9a8c6c1c6 m38ccjb5s4 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194427859377856e+09,'5509d8b2e109','e9a8c6c1c6 m38ccjb5s4 2e0104aa3a');
INSERT INTO "signals" VALUES(1798881944.28102,'5509d8b2e109','tasxsdfa0v 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194428375649451e+09,'5509d8b2e109','e9a8c6c1c6 tasxsdfa0v 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194428610515593e+09,'5509d8b2e109','e9a8c6c1c6 tasxsdfa0v 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194428869080537e+09,'5509d8b2e109','gxwm3cr79r 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194429146075254e+09,'5509d8b2e109','e9a8c6c1c6 gxwm3cr79r 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194429424691199e+09,'5509d8b2e109','e9a8c6c1c6 c7823302f7 gxwm3cr79r 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194429690194127e+09,'5509d8b2e109','e9a8c6c1c6 c7823302f7 gxwm3cr79r 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194429972505571e+09,'5509d8b2e109','e9a8c6c1c6 c7823302f7 gxwm3cr79r 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194431722021103e+09,'5509d8b2e109','01av2f7pdb 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194432040667532e+09,'5509d8b2e109','01av2f7pdb 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194432451629638e+09,'5509d8b2e109','p2svrgpj39 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194432707977299e+09,'5509d8b2e109','p2svrgpj39 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194432946181295e+09,'5509d8b2e109','2e0104aa3a dx1yywzt44');
INSERT INTO "signals" VALUES(1.79888194433248829835e+09,'5509d8b2e109','e9a8c6c1c6 2e0104aa3a dx1yywzt44');
INSERT INTO "signals" VALUES(1.7988819443352637291e+09,'5509d8b2e109','850svjbwrb 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194433807063104e+09,'5509d8b2e109','e9a8c6c1c6 850svjbwrb 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194434101986889e+09,'5509d8b2e109','e9a8c6c1c6 c7823302f7 850svjbwrb 2e0104aa3a');
INSERT INTO "signals" VALUES(1.7988819443436677456e+09,'5509d8b2e109','w880e5z4rk 2e0104aa3a');
INSERT INTO "signals" VALUES(1.7988819443463861942e+09,'5509d8b2e109','e9a8c6c1c6 w880e5z4rk 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194434933447844e+09,'5509d8b2e109','e9a8c6c1c6 w880e5z4rk c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194439510631559e+09,'5509d8b2e109','e9a8c6c1c6 w880e5z4rk c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194439777636532e+09,'5509d8b2e109','e9a8c6c1c6 w880e5z4rk c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194440033674236e+09,'5509d8b2e109','e9a8c6c1c6 w880e5z4rk c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194440289068219e+09,'5509d8b2e109','e9a8c6c1c6 w880e5z4rk c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194440569043164e+09,'5509d8b2e109','e9a8c6c1c6 w880e5z4rk c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194440838742257e+09,'5509d8b2e109','e9a8c6c1c6 w880e5z4rk c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194441125464436e+09,'5509d8b2e109','n7q9wp0jjc 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194441443896292e+09,'5509d8b2e109','e9a8c6c1c6 n7q9wp0jjc 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194441719746589e+09,'5509d8b2e109','xx31kxgq38 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194442020249363e+09,'5509d8b2e109','e9a8c6c1c6 xx31kxgq38 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194446556091304e+09,'5509d8b2e109','e9a8c6c1c6 xx31kxgq38 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194446826672548e+09,'5509d8b2e109','e9a8c6c1c6 xx31kxgq38 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194447136330602e+09,'5509d8b2e109','e9a8c6c1c6 xx31kxgq38 9wdm2ty9e7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888194450911474229e+09,'5509d8b2e109','wanpd9thfw 80122d624c');
INSERT INTO "signals" VALUES(1.79888194451311421396e+09,'5509d8b2e109','wanpd9thfw 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194451896214483e+09,'5509d8b2e109','80122d624c dey26qgfzr');
INSERT INTO "signals" VALUES(1.79888194452248287207e+09,'5509d8b2e109','7txkd50ep7 80122d624c');
INSERT INTO "signals" VALUES(1.79888194452739143365e+09,'5509d8b2e109','7txkd50ep7 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194453052687642e+09,'5509d8b2e109','80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.7988819445341060161e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.79888194454040575027e+09,'5509d8b2e109','3e450xqd09 80122d624c');
INSERT INTO "signals" VALUES(1.79888194457186222077e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c j03xd1gfmv');
INSERT INTO "signals" VALUES(1.79888194458114409439e+09,'5509d8b2e109','80122d624c bk01c2kz70');
INSERT INTO "signals" VALUES(1.79888194458840060228e+09,'5509d8b2e109','80122d624c 4a7c0fcd9d bk01c2kz70');
INSERT INTO "signals" VALUES(1.79888194459214615823e+09,'5509d8b2e109','80122d624c 2zaqk5rh88');
INSERT INTO "signals" VALUES(1.7988819445970726013e+09,'5509d8b2e109','wanpd9thfw 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194462694215778e+09,'5509d8b2e109','7txkd50ep7 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194463246583933e+09,'5509d8b2e109','7txkd50ep7 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194463721728328e+09,'5509d8b2e109','7txkd50ep7 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194465305423742e+09,'5509d8b2e109','3e450xqd09 80122d624c');
INSERT INTO "signals" VALUES(1.79888194465804481499e+09,'5509d8b2e109','3e450xqd09 80122d624c');
INSERT INTO "signals" VALUES(1.79888194466130089759e+09,'5509d8b2e109','80122d624c 4a7c0fcd9d bk01c2kz70');
INSERT INTO "signals" VALUES(1798881944.67256,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.79888194467769455906e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.79888194468245506281e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.7988819446875107289e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.79888194469211602213e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.79888194469707369798e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.79888194470170283316e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.79888194470680546762e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c xw966grhfv');
INSERT INTO "signals" VALUES(1.79888194471760940549e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194472249555587e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194472780132298e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194473240137097e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194473697710044e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194474152731889e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194474644422531e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194475107884408e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194475577926642e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194476042675975e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194476504969599e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194476968455316e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194477429342265e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194477928495401e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194478505682944e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194479196023944e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.7988819447997736931e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194480461740491e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194481129813197e+09,'5509d8b2e109','x94yk90p33 4a7c0fcd9d 80122d624c');
INSERT INTO "signals" VALUES(1.79888194483909654615e+09,'5509d8b2e109','80122d624c 2zaqk5rh88');
INSERT INTO "signals" VALUES(1.79888194490369296074e+09,'5509d8b2e109','pzdyxc0r98 6b83c6309f 6c22a3ec06 7yf4vxc9q4');
INSERT INTO "signals" VALUES(1.79888194491347599025e+09,'5509d8b2e109','pzdyxc0r98 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888194491716527935e+09,'5509d8b2e109','pzdyxc0r98 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.7988819449343338013e+09,'5509d8b2e109','1va0e0jgd6 980kpsmp6e 6c22a3ec06 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194494322872169e+09,'5509d8b2e109','980kpsmp6e 6c22a3ec06 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194494672393796e+09,'5509d8b2e109','980kpsmp6e 6c22a3ec06 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194507925820351e+09,'5509d8b2e109','knwzvzkpck 6b83c6309f 6c22a3ec06 x6ng97gega');
INSERT INTO "signals" VALUES(1.79888194508957290646e+09,'5509d8b2e109','6b83c6309f 6c22a3ec06 x6ng97gega');
INSERT INTO "signals" VALUES(1.79888194509264016151e+09,'5509d8b2e109','6b83c6309f 6c22a3ec06 x6ng97gega');
INSERT INTO "signals" VALUES(1.79888194511976838105e+09,'5509d8b2e109','ff5054169d gvrydtv3he 6b83c6309f pp6err5h09');
INSERT INTO "signals" VALUES(1.79888194512936401363e+09,'5509d8b2e109','ff5054169d gvrydtv3he 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194514981484412e+09,'5509d8b2e109','ff5054169d gvrydtv3he 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194516491127018e+09,'5509d8b2e109','v48gswpyrk gyeyx32arp 6b83c6309f 900ce2c412');
INSERT INTO "signals" VALUES(1.79888194518244099611e+09,'5509d8b2e109','gyeyx32arp 6b83c6309f 900ce2c412');
INSERT INTO "signals" VALUES(1.79888194518578600888e+09,'5509d8b2e109','gyeyx32arp 6b83c6309f 900ce2c412');
INSERT INTO "signals" VALUES(1.79888194519782733914e+09,'5509d8b2e109','ytsxywsd1z ff5054169d 05kfm5mxwn 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888194520734763146e+09,'5509d8b2e109','ff5054169d 05kfm5mxwn 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888194521106195445e+09,'5509d8b2e109','ff5054169d 05kfm5mxwn 6c22a3ec06');
INSERT INTO "signals" VALUES(1.7988819452390179634e+09,'5509d8b2e109','ydz9r46vr5 4c601dc59e 9b4686c4d8 qxptzgagrs');
INSERT INTO "signals" VALUES(1.79888194524573397634e+09,'5509d8b2e109','ydz9r46vr5 4c601dc59e 9b4686c4d8');
INSERT INTO "signals" VALUES(1.79888194524905300139e+09,'5509d8b2e109','6b83c6309f bdmb9ypvp4');
INSERT INTO "signals" VALUES(1.79888194525194716451e+09,'5509d8b2e109','853p4zrff0 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194525487661364e+09,'5509d8b2e109','q0ybpc52x0 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194525827240944e+09,'5509d8b2e109','853p4zrff0 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1798881945.26407,'5509d8b2e109','q0ybpc52x0 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.7988819452676091194e+09,'5509d8b2e109','q0ybpc52x0 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888194527032208437e+09,'5509d8b2e109','q0ybpc52x0 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888194527371025085e+09,'5509d8b2e109','853p4zrff0 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888194527696323394e+09,'5509d8b2e109','af7e2faef6 b8sscqngas');
INSERT INTO "signals" VALUES(1.79888194528044629096e+09,'5509d8b2e109','af7e2faef6 b8sscqngas');
INSERT INTO "signals" VALUES(1.79888194532392430308e+09,'5509d8b2e109','ncwhewqm8q');
INSERT INTO "signals" VALUES(1.79888194532919192319e+09,'5509d8b2e109','trg48datq3 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194533460879327e+09,'5509d8b2e109','trg48datq3 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194533843207359e+09,'5509d8b2e109','trg48datq3 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194534659409521e+09,'5509d8b2e109','ncwhewqm8q');
INSERT INTO "signals" VALUES(1.79888194535480141645e+09,'5509d8b2e109','ncwhewqm8q');
INSERT INTO "signals" VALUES(1798881945.35778,'5509d8b2e109','7q7gx3zb3p 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194536326670642e+09,'5509d8b2e109','7q7gx3zb3p 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194536889863017e+09,'5509d8b2e109','8t05hn3rvs 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194537215828899e+09,'5509d8b2e109','8t05hn3rvs 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194537819957733e+09,'5509d8b2e109','ncwhewqm8q');
INSERT INTO "signals" VALUES(1.79888194588943433759e+09,'5509d8b2e109','8t05hn3rvs 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194589769124989e+09,'5509d8b2e109','ncwhewqm8q');
INSERT INTO "signals" VALUES(1.79888194591402029989e+09,'5509d8b2e109','hed03gzbmx');
INSERT INTO "signals" VALUES(1.79888194591685605049e+09,'5509d8b2e109','5071a9krcq 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194592007303242e+09,'5509d8b2e109','5071a9krcq 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194592299604417e+09,'5509d8b2e109','5071a9krcq 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194593070149416e+09,'5509d8b2e109','hed03gzbmx');
INSERT INTO "signals" VALUES(1.79888194593715357782e+09,'5509d8b2e109','hed03gzbmx');
INSERT INTO "signals" VALUES(1.7988819459397485256e+09,'5509d8b2e109','0e9c85f745 cpg970ddgb');
INSERT INTO "signals" VALUES(1.79888194594304800036e+09,'5509d8b2e109','0e9c85f745 cpg970ddgb');
INSERT INTO "signals" VALUES(1.79888194594595742228e+09,'5509d8b2e109','0e9c85f745 6gw6nayfx7');
INSERT INTO "signals" VALUES(1.79888194594930052759e+09,'5509d8b2e109','0e9c85f745 6gw6nayfx7');
INSERT INTO "signals" VALUES(1.79888194595491385458e+09,'5509d8b2e109','hed03gzbmx');
INSERT INTO "signals" VALUES(1.79888194596794128419e+09,'5509d8b2e109','wehkg2rt1c');
INSERT INTO "signals" VALUES(1.79888194597065424916e+09,'5509d8b2e109','6b83c6309f 0sfhk8801q');
INSERT INTO "signals" VALUES(1.79888194597373294834e+09,'5509d8b2e109','6b83c6309f 0sfhk8801q');
INSERT INTO "signals" VALUES(1.79888194597656583782e+09,'5509d8b2e109','6b83c6309f 0sfhk8801q');
INSERT INTO "signals" VALUES(1.79888194598219847684e+09,'5509d8b2e109','wehkg2rt1c');
INSERT INTO "signals" VALUES(1.79888194598688244815e+09,'5509d8b2e109','wehkg2rt1c');
INSERT INTO "signals" VALUES(1.79888194598957610126e+09,'5509d8b2e109','0e9c85f745 bzvtp7m47d');
INSERT INTO "signals" VALUES(1.79888194599285745618e+09,'5509d8b2e109','0e9c85f745 bzvtp7m47d');
INSERT INTO "signals" VALUES(1.79888194599584126469e+09,'5509d8b2e109','0e9c85f745 37r8frhz5e');
INSERT INTO "signals" VALUES(1.79888194599886560437e+09,'5509d8b2e109','0e9c85f745 37r8frhz5e');
INSERT INTO "signals" VALUES(1.79888194625926041599e+09,'5509d8b2e109','wehkg2rt1c');
INSERT INTO "signals" VALUES(1.79888194650836801533e+09,'5509d8b2e109','0e9c85f745 37r8frhz5e');
INSERT INTO "signals" VALUES(1.79888194651568388937e+09,'5509d8b2e109','wehkg2rt1c');
INSERT INTO "signals" VALUES(1.79888194653069782261e+09,'5509d8b2e109','3tvnkb3pkq');
INSERT INTO "signals" VALUES(1.7988819465335621834e+09,'5509d8b2e109','fjq20hb2dp 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194653760623929e+09,'5509d8b2e109','fjq20hb2dp 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194654108715059e+09,'5509d8b2e109','fjq20hb2dp 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194654997968669e+09,'5509d8b2e109','3tvnkb3pkq');
INSERT INTO "signals" VALUES(1.79888194655455470089e+09,'5509d8b2e109','3tvnkb3pkq');
INSERT INTO "signals" VALUES(1.79888194655957508083e+09,'5509d8b2e109','f14r6da9fb 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194656372785561e+09,'5509d8b2e109','f14r6da9fb 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194656669235232e+09,'5509d8b2e109','qp0w0a5re9 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194657175087927e+09,'5509d8b2e109','qp0w0a5re9 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888194658133149144e+09,'5509d8b2e109','2027-01-15');
INSERT INTO "signals" VALUES(1.79888194658764076234e+09,'5509d8b2e109','nj3vpdqhha 6c22a3ec06');
INSERT INTO "signals" VALUES(1798881946.59171,'5509d8b2e109','nj3vpdqhha 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888194660114669794e+09,'5509d8b2e109','6e0990bb3b');
INSERT INTO "signals" VALUES(1.79888194662919259072e+09,'5509d8b2e109','dtf3c8f76r eca46tbpbp 4c601dc59e ff5054169d');
INSERT INTO "signals" VALUES(1.79888194663986349108e+09,'5509d8b2e109','eca46tbpbp 4c601dc59e ff5054169d');
INSERT INTO "signals" VALUES(1.79888194664386534687e+09,'5509d8b2e109','eca46tbpbp 4c601dc59e ff5054169d');
INSERT INTO "signals" VALUES(1.79888194665714097023e+09,'5509d8b2e109','wqc4jd3ms7 ff5054169d 6b83c6309f 6ag5jgs1ts');
INSERT INTO "signals" VALUES(1.79888194666818165782e+09,'5509d8b2e109','3tvnkb3pkq');
INSERT INTO "signals" VALUES(1.79888194666944456097e+09,'5509d8b2e109','ff5054169d wqc4jd3ms7 6b83c6309f');
INSERT INTO "signals" VALUES(1.79888194667508912088e+09,'5509d8b2e109','2027-01-15');
INSERT INTO "signals" VALUES(1.7988819467183065414e+09,'5509d8b2e109','80122d624c 7b96cyym3y');
INSERT INTO "signals" VALUES(1798881946.72222,'5509d8b2e109','4a7c0fcd9d 80122d624c 7b96cyym3y');
INSERT INTO "signals" VALUES(1.79888194672597265246e+09,'5509d8b2e109','80122d624c 9kvd5mw9db');
INSERT INTO "signals" VALUES(1.79888194673139858244e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c 9kvd5mw9db');
INSERT INTO "signals" VALUES(1.79888194673603534694e+09,'5509d8b2e109','80122d624c 7n312t4cqn');
INSERT INTO "signals" VALUES(1.79888194674103760713e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c 7n312t4cqn');
INSERT INTO "signals" VALUES(1.79888194676309919354e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c 7b96cyym3y');
INSERT INTO "signals" VALUES(1.79888194676941537853e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c 7b96cyym3y');
INSERT INTO "signals" VALUES(1.79888194677677655218e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c 7b96cyym3y');
INSERT INTO "signals" VALUES(1.79888194679188203814e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c 9kvd5mw9db');
INSERT INTO "signals" VALUES(1.79888194680325269698e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c 9kvd5mw9db');
INSERT INTO "signals" VALUES(1.79888194680763196945e+09,'5509d8b2e109','4a7c0fcd9d 80122d624c 7n312t4cqn');
INSERT INTO "signals" VALUES(1.7988819468315877915e+09,'5509d8b2e109','597a4c48a6 ymrgnksz23 07f6672903');
INSERT INTO "signals" VALUES(1.79888194683507800101e+09,'5509d8b2e109','597a4c48a6 ymrgnksz23 07f6672903');
INSERT INTO "signals" VALUES(1.79888194683806538587e+09,'5509d8b2e109','597a4c48a6 ymrgnksz23 07f6672903');
INSERT INTO "signals" VALUES(1.79888194684157872197e+09,'5509d8b2e109','597a4c48a6 kqvm09y0vw ymrgnksz23 07f6672903');
INSERT INTO "signals" VALUES(1.79888194684495377534e+09,'5509d8b2e109','597a4c48a6 kqvm09y0vw ymrgnksz23 07f6672903');
INSERT INTO "signals" VALUES(1.79888194684988141059e+09,'5509d8b2e109','62297a3857 597a4c48a6 veafkrzxng');
INSERT INTO "signals" VALUES(1.79888194685303235047e+09,'5509d8b2e109','62297a3857 597a4c48a6 veafkrzxng');
INSERT INTO "signals" VALUES(1.79888194685796523096e+09,'5509d8b2e109','21bc800h2p 62297a3857 597a4c48a6');
INSERT INTO "signals" VALUES(1.79888194686276292806e+09,'5509d8b2e109','62297a3857 07f6672903 dj8c1vs02w');
INSERT INTO "signals" VALUES(1.7988819468660347462e+09,'5509d8b2e109','62297a3857 07f6672903 dj8c1vs02w');
INSERT INTO "signals" VALUES(1.79888194687162137038e+09,'5509d8b2e109','597a4c48a6 07f6672903 9qvdh0b7y1');
INSERT INTO "signals" VALUES(1.79888194688658499716e+09,'5509d8b2e109','597a4c48a6 07f6672903 9qvdh0b7y1');
INSERT INTO "signals" VALUES(1.7988819469082574844e+09,'5509d8b2e109','62297a3857 597a4c48a6 veafkrzxng');
INSERT INTO "signals" VALUES(1.79888194794062089921e+09,'5509d8b2e109','fee7d3a484 9aww2fm4qk');
INSERT INTO "signals" VALUES(1.79888194794377160069e+09,'5509d8b2e109','bad57cdbc6 r669wmf7ea');
INSERT INTO "signals" VALUES(1.79888194794671082499e+09,'5509d8b2e109','e13bc50dac a17a5hedk8');
INSERT INTO "signals" VALUES(1.79888194795761847499e+09,'5509d8b2e109','aaf8va2qmx');
INSERT INTO "signals" VALUES(1.79888194796436715126e+09,'5509d8b2e109','aaf8va2qmx');
INSERT INTO "signals" VALUES(1.79888194889853167534e+09,'11d4b0f91cee','5774c2613a e13bc50dac r59a369pc6 cdfjc1c429');
INSERT INTO "signals" VALUES(1.79888194891196751597e+09,'11d4b0f91cee','5774c2613a e13bc50dac cdfjc1c429');
INSERT INTO "signals" VALUES(1.79888194892011618617e+09,'11d4b0f91cee','5774c2613a e13bc50dac cdfjc1c429');
INSERT INTO "signals" VALUES(1798881948.94735,'11d4b0f91cee','e13bc50dac kcken5xdft');
INSERT INTO "signals" VALUES(1.79888194895132851602e+09,'11d4b0f91cee','e13bc50dac kcken5xdft');
INSERT INTO "signals" VALUES(1.79888194895500230785e+09,'11d4b0f91cee','e13bc50dac kcken5xdft');
CREATE TABLE statistiques (
	profil VARCHAR NOT NULL, 
	jeu VARCHAR NOT NULL, 
	regles VARCHAR NOT NULL, 
	victoires INTEGER NOT NULL, 
	egalites INTEGER NOT NULL, 
	defaites INTEGER NOT NULL, 
	PRIMARY KEY (profil, jeu, regles)
)
 WITHOUT ROWID

;
INSERT INTO "statistiques" VALUES('1k52x65qhxbkmy8q6gmytt7z0es','allumettes','classique',1,0,0);
INSERT INTO "statistiques" VALUES('1k52x65qhxbkmy8q6gmytt7z0es','chasse','classique',1,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhxbkmy8q6gmytt7z0es','encheres','classique',0,1,1);
INSERT INTO "statistiques" VALUES('1k52x65qhxbkmy8q6gmytt7z0es','puissance4','classique',1,0,0);
INSERT INTO "statistiques" VALUES('1k52x65qhxd5v0vmtrk99am1stz','allumettes','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhxd5v0vmtrk99am1stz','chasse','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhxd5v0vmtrk99am1stz','encheres','classique',0,0,2);
INSERT INTO "statistiques" VALUES('1k52x65qhxd5v0vmtrk99am1stz','puissance4','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qj6kxwsrvft02n239emf','mastermind','classique',4,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qj6ngx69cv8918kfvnk5','mastermind','classique',2,0,2);
INSERT INTO "statistiques" VALUES('1k52x65qj6qa15zgca8sshqf03w','mastermind','classique',1,0,2);
INSERT INTO "statistiques" VALUES('1k52x65qj6rv2kvxdega37k5p16','mastermind','classique',0,0,1);
CREATE TABLE tallies (
	ranking VARCHAR NOT NULL, 
	score INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (ranking, score)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('1k52x65qje599kjy0ncwhewqm8q',27,1);
INSERT INTO "tallies" VALUES('1k52x65qje599kjy0ncwhewqm8q',28,1);
INSERT INTO "tallies" VALUES('1k52x65qje599kjy0ncwhewqm8q',39,1);
INSERT INTO "tallies" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',27,1);
INSERT INTO "tallies" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',28,1);
INSERT INTO "tallies" VALUES('1k52x65qjh6t1jjkyhed03gzbmx',39,1);
INSERT INTO "tallies" VALUES('1k52x65qjk9j61b24wehkg2rt1c',27,1);
INSERT INTO "tallies" VALUES('1k52x65qjk9j61b24wehkg2rt1c',28,1);
INSERT INTO "tallies" VALUES('1k52x65qjnvvcjpmr3tvnkb3pkq',27,1);
INSERT INTO "tallies" VALUES('1k52x65qjnvvcjpmr3tvnkb3pkq',28,1);
INSERT INTO "tallies" VALUES('1k52x7zx5tgmf9297aaf8va2qmx',13,2);
INSERT INTO "tallies" VALUES('2027-01-15',27,1);
INSERT INTO "tallies" VALUES('cotes:mastermind:classique',-1600,1);
CREATE TABLE to_archive (
	date DOUBLE NOT NULL, 
	partie_id VARCHAR NOT NULL, 
	PRIMARY KEY (date, partie_id)
)
 WITHOUT ROWID

;
INSERT INTO "to_archive" VALUES(1.80000066100131225583e+09,'1k52x7zx52kwdq0q8eca46tbpbp');
INSERT INTO "to_archive" VALUES(1.80000066100138092044e+09,'1k52x7zx53q2nv1ya7b96cyym3y');
INSERT INTO "to_archive" VALUES(1.80000066100139808657e+09,'1k52x7zx541gfhz3z9kvd5mw9db');
INSERT INTO "to_archive" VALUES(1.80000066100140190122e+09,'1k52x7zx548zewk2d7n312t4cqn');
INSERT INTO "to_archive" VALUES(1.80000066100141906735e+09,'1k52x7zx562g364hcymrgnksz23');
INSERT INTO "to_archive" VALUES(1.80000069100212669367e+09,'1k52x8wgpr1answ6kcdfjc1c429');
INSERT INTO "to_archive" VALUES(1800000691.00214,'1k52x8wgprm4y2ydskcken5xdft');
CREATE TABLE to_unlist (
	jeu VARCHAR NOT NULL, 
	partie_id VARCHAR NOT NULL, 
	PRIMARY KEY (jeu, partie_id)
)
 WITHOUT ROWID

;
INSERT INTO "to_unlist" VALUES('allumettes','1k52x7zx5t8xgmrfmr669wmf7ea');
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	generation INTEGER NOT NULL, 
	profil VARCHAR, 
	origin VARCHAR, 
	successor VARCHAR, identity VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (hash)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('1dc43595825a21c579bfd35774c2613a',0,'1k52x7zx5sy6gfns2w0fchz3a32',NULL,NULL,'1dc43595825a21c579bfd35774c2613a');
INSERT INTO "tokens" VALUES('2b723c991e2a6d26da09486b83c6309f',0,'1k52x65qj6kxwsrvft02n239emf',NULL,'63871b23ed818bce5c6bde8b58ea8cba','2b723c991e2a6d26da09486b83c6309f');
INSERT INTO "tokens" VALUES('3c0fa7905173ed0c3e983807f6672903',0,'1k52x7zx560v89cp81cn3nngw03',NULL,NULL,'3c0fa7905173ed0c3e983807f6672903');
INSERT INTO "tokens" VALUES('3d65c75cb4b071d0edcd59597a4c48a6',0,'1k52x7zx55whzvbg02hfz829cnv',NULL,NULL,'3d65c75cb4b071d0edcd59597a4c48a6');
INSERT INTO "tokens" VALUES('43c2ee7d0fd5db2863446798ac1d7f60',0,'1k52x7zx55whzvbg02hfz829cnv',NULL,NULL,'3d65c75cb4b071d0edcd59597a4c48a6');
INSERT INTO "tokens" VALUES('4a0ce0c6af27fd6d548c399b4686c4d8',0,'1k52x65qj6wpqtxkngtqxvht3h4',NULL,NULL,'4a0ce0c6af27fd6d548c399b4686c4d8');
INSERT INTO "tokens" VALUES('56a04fef80a40326c9c46962297a3857',0,'1k52x7zx55ysdfmbw3tjj6nweex',NULL,NULL,'56a04fef80a40326c9c46962297a3857');
INSERT INTO "tokens" VALUES('609c3e6ee780445ab0c321e13bc50dac',0,'1k52x7zx5sxfew96319mvcvdfxz',NULL,NULL,'609c3e6ee780445ab0c321e13bc50dac');
INSERT INTO "tokens" VALUES('63871b23ed818bce5c6bde8b58ea8cba',1,'1k52x65qj6kxwsrvft02n239emf','1e93fabb6e0fa1b624dfb318e423ff6fedd8803cff9cc926ecef0a888dbf12b149cb302ab28bd2080a523037673bc83445',NULL,'2b723c991e2a6d26da09486b83c6309f');
INSERT INTO "tokens" VALUES('66d758ec8ff4c536dd2876af7e2faef6',0,'1k52x65qj6tc3mzctdm2cckp4gn',NULL,NULL,'66d758ec8ff4c536dd2876af7e2faef6');
INSERT INTO "tokens" VALUES('80f90e9a96708072aa09814a7c0fcd9d',0,'1k52x65qhxd5v0vmtrk99am1stz',NULL,NULL,'80f90e9a96708072aa09814a7c0fcd9d');
INSERT INTO "tokens" VALUES('9bb3fb649e3151ee7fb40dff5054169d',0,'1k52x65qj6qa15zgca8sshqf03w',NULL,NULL,'9bb3fb649e3151ee7fb40dff5054169d');
INSERT INTO "tokens" VALUES('aa3ba62ce9e8f94854fc2280122d624c',0,'1k52x65qhxbkmy8q6gmytt7z0es',NULL,NULL,'aa3ba62ce9e8f94854fc2280122d624c');
INSERT INTO "tokens" VALUES('bcb9eafecc7fad07188abc4c601dc59e',0,'1k52x65qj6rv2kvxdega37k5p16',NULL,NULL,'bcb9eafecc7fad07188abc4c601dc59e');
INSERT INTO "tokens" VALUES('e3ea7aa554d76bdf7ebfde6c22a3ec06',0,'1k52x65qj6ngx69cv8918kfvnk5',NULL,NULL,'e3ea7aa554d76bdf7ebfde6c22a3ec06');
CREATE INDEX ix_parties_publiques ON parties (jeu, id) WHERE publique = 1;
CREATE INDEX ix_parties_statut ON parties (jeu, statut, id) WHERE publique = 1;
CREATE INDEX ix_participants_token ON participants (token_hash, jeu, partie_id);
CREATE INDEX ix_participants_statut ON participants (token_hash, jeu, statut, partie_id);
CREATE INDEX ix_receipts_date ON receipts (date);
CREATE INDEX ix_parties_regles ON parties (jeu, regles, statut, id) WHERE publique = 1;
CREATE INDEX ix_parties_joignables ON parties (jeu, joignable) WHERE joignable IS NOT NULL;
CREATE INDEX ix_participants_revanche ON participants (token_hash, revanche) WHERE revanche IS NOT NULL;
CREATE INDEX ix_participants_pool ON participants (token_hash, pool) WHERE pool IS NOT NULL;
CREATE INDEX ix_tokens_profil ON tokens (profil) WHERE profil IS NOT NULL;
CREATE UNIQUE INDEX ix_profils_pseudo_key ON profils (pseudo_key);
CREATE INDEX ix_profils_date_activite ON profils (date_activite);
CREATE INDEX ix_resultats_pending ON resultats (date, partie_id) WHERE ordre IS NULL;
CREATE INDEX ix_resultats_ordre ON resultats (ordre) WHERE ordre IS NOT NULL;
CREATE INDEX ix_offers_pool ON offers (pool, id);
CREATE INDEX ix_offers_identity ON offers (identity);
CREATE INDEX ix_concours_organisateur ON concours (organisateur, ordre);
CREATE INDEX ix_concours_fin ON concours (settled, date_fin);
CREATE INDEX ix_places_classement ON places (concours, total, numero);
CREATE UNIQUE INDEX ix_places_nom ON places (concours, nom_key);
CREATE UNIQUE INDEX ix_places_identity ON places (identity, ordre);
CREATE INDEX ix_places_invitation ON places (concours, invitation) WHERE invitation IS NOT NULL;
CREATE INDEX ix_manches_unscored ON manches (concours, partie_id) WHERE score IS NULL;
CREATE INDEX ix_manches_partie ON manches (partie_id);
CREATE INDEX ix_resultats_own ON resultats (profil, date, partie_id) WHERE ordre IS NULL;
CREATE INDEX ix_cotes_classement ON cotes (jeu, regles, cote, profil) WHERE parties >= 5;
CREATE INDEX ix_resultats_cotes ON resultats (profil, jeu, regles, ordre) WHERE mu IS NOT NULL;
CREATE INDEX ix_parties_echeance ON parties (jeu, echeance) WHERE echeance IS NOT NULL;
CREATE INDEX ix_tokens_identity ON tokens (identity) WHERE successor IS NULL;
CREATE INDEX ix_liaisons_identity ON liaisons (identity);
CREATE INDEX ix_liaisons_date_fin ON liaisons (date_fin);
CREATE INDEX ix_retouches_date ON retouches (date);
CREATE INDEX ix_participants_activite ON participants (token_hash, jeu, statut, activite, partie_id);
COMMIT;
