BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0012');
CREATE TABLE archives (
	partie_id VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	premier INTEGER NOT NULL, 
	contenu BLOB NOT NULL, 
	PRIMARY KEY (partie_id, numero)
);
INSERT INTO "archives" VALUES('1k52x65qhyj00z5h0gry98xcgb9',23,1,X'78BB9D40E81F33E48A36D63124021A014B4A430B90510666601228664018925429F8E72616A186706A2EB032CC04373648AD293CF30EAF2826D634D4FA03D9D10599A09485DA52CB81D4E24036A4C1008CDF5A7C9A8CC8D134DC6D3222C726A2350D779B8CC9B189684DC3DD2613144D3A24B668B014E1893999E9D032197F090EEA56E4A5436A6950950CAA65530B4B330B405523B850AA8D0500E995C5FE');
INSERT INTO "archives" VALUES('1k52x65qhz659n65q5z8skb2jzq',56,1,X'78BB9D40E81FAD58B14EC33010DDF90A8B394289EDA4C958B543690714181143852C1A55AD4A13040BBFC09E0D0981F80476FE243FC02F60BBADE24471EA3B55955BD5C99DEF9ECFEFEE1C9CDD328F7A6A045E2407DB8F70FFCB8D792ED93288953A3FD2DF9E2F677D970F28395CAE7FBFF326D46225B362A6AB0E68CAD0458338A8ABFFC255B2A64A428F2B75F19B1FD45EADE65B57B79B19CF5CA6AE3AEAE2524DC9474CE6FEF35D912363F2D550D716A2B550E42CC46AA1414BA8CF405E8BE9EAA47B31597766AA842DC48B7EF5460638E1A4982F454E8A8520C536BB5F92E7AC5890C0AFCAF78B7E588C555380B1069A530C9A430C9A14860AB5A0B203C5C94C36C66CFA18B5E9142066C0CFAD267682C2BA411954E5572F28E6368C50FEF109CABF7084082F6615829C1F5E959FEEC727C6F9C72608FF12672163DF66562148A45CEF40715A9163E90F07E50CC344F1C9A816102B439C83534CAC504CAC84B058B1A1020225C41160ECCCD106282906940446B596FC333E76800C33B933F99966E2F83942C20FA35A0BAB2455F9F1F7F3E64A2C219658703EA698104B4E52AD24ED6AC5EDBAA1A3BFCAC5A650F76379B3BBA2B29F695D3930D5B4CDD70FBA8BD6CFF5A49C158F4FD9E6D05D33DD4CF33B7541F10F08B736B4');
INSERT INTO "archives" VALUES('1k52x65qhzxwamt0xxvpxyvggzz',15,1,X'78BB9D40E81F33E402260B231D4338360196888616202D066620C250C700199254C87BE61D5E518C1A64A9B9C0DA2D13DC7A20B5E807E6CC4470550B360EC145379218271AC30CF5CF4D2C22D685A8950CB23590EC013407D280406E09021B0C400720D95C8BA233350F98035014182299528B643BB0DD9509B2A224B502DCF60AC94855284E4D2C4ACE5048CF4F2D56C8CFD31B7514F18E42284FCDC90416A190DC8264B90E89F51C968C9D06AE65913334B05243C9D2C6A05202D8B88216DB4059A010502CB5B034B320155514181C007A10339E');
INSERT INTO "archives" VALUES('1k52x65qj050srqwzg7zbp0mcs9',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CC3DF30EAF28460D9AD45C602D96096E25905AC497A49694C20C8371701B875AF2233B1B1804A5C0C20EB59595580C292321353D30626A514A47620A342C314854E4815A1479E9900C0ACA8DA00C965A589A5900CA15605FD5C6020016068461');
INSERT INTO "archives" VALUES('1k52x65qjfbrwgdqr1bgmt4ktqz',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E28905ACA3F6EEE7FDCBC9A58E30655E14F5CD98EABF436A479E91D8DBB7969844892303914CB8929EDB1246F843DF89236A8BD95975E0C8FEDC2D2CC82542817580F00003FFCE024');
INSERT INTO "archives" VALUES('1k52x65qjg6wcm9zkr9h4xg9498',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D01F37F73F6E5E8D1A3EA9B9C0AA2C13DC5420B59CF739BC329158C30655E18FAB6C27BFFC36A272F91D4D5403132687623931E53D96048EB00729711BA195F7A0FC026C6614C3E3BBB034B32015CA05D6040070DBE0DD');
INSERT INTO "archives" VALUES('1k52x65qjh1qcv3bmn4yf67ahqk',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E28905ACA3F6EEE7FDCBC9A58E30655E14F5CD98EABF436A479E91D4D54F3122687623931A53D96E48DB00729691BA195F6A0DC026C6414C363BBB034B32015CA05D603003F6FE023');
INSERT INTO "archives" VALUES('1k52x65qjhvasdc7ab7kkem2x9w',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D01F37AD79DCB41E357C527381555926B8A9406A39EF73786522B1860DAAC21F57D94E7EF96D44E5F23B9AA806264C0EC57262CA7B2C091C610F52E236422BEF41F905D8CC2886C777616966412A940BAC0900BA51E0FC');
INSERT INTO "archives" VALUES('1k52x65qjjpx27p4xz14n8wqq3y',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E28905ACA0780B21AB1A60DAAB21F57D18EABF826BD3837A672711E8DBBBD698448A3303914CB8929FEB1A477843DF8D23AA80196975E0C8FFFC2D2CC82542817583100008753E339');
INSERT INTO "archives" VALUES('1k52x65qjkkrzp48bdhm47zy6kk',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B904203331061A803AA7C4829D01F37F73F6E5E8D1A3EA9B9C0AA2C13DC5420B59C7FDCB4E671D37A628D1B54C53F39A53B84875E961B6394E506542ECBA37137368D1009142687623931653F96C48EB0075F4207B5BEF2D28BE1315F589A59900AE5026B05008E46E51D');
INSERT INTO "archives" VALUES('1k52x65qjmfa345qx5rq8v42506',6,1,X'78BB9D40E81F33E48A3601E634AE68430B90320333106108AC784829CCFDF20FAF440D99D45C602596096E24905AC23F5832F5C1D2C6074BD63D58B2895843A952FC6334B78C1051049343294A8929FDB04437C21E7C510D6A7FE4A517C3FD5E589A59900AE502CB45007A519753');
INSERT INTO "archives" VALUES('1k52x65qjn0c1g3t6fhhcft69e0',9,1,X'78BB9D40E81FBD96DD4D03310C80DF998587D8491C7B872EE14B9CAA0F2010EA041D80391063304A17C1D756957AC0F507842CC5B21429FE8B3FC39D774B74419F84C0E3D540E301F76194AB86FAE2E34D4F33640F0EB3D57E5930EE8D932441D3D65A207F4728C762438FA61498A3A01086425486842D57C5803C00E7E2AD7011618EA5DA6E5EB79BF79FDDE1CABDAA6289A01A194453CF45AA1630F711240EDD528BB507D73D3790045DA999BB5CE90433FF8E9F39DEDC4297EFAC2959D217B2843F26CBB95CE02C8A2748DEA9F95C4C238433115E82BB5FFDEF71E97C5CBE1CDBF579BD7AB283E930FC04F4032905');
INSERT INTO "archives" VALUES('1k52x65qjnqk84jhm990paxx065',34,1,X'78BB9D40E81FB598BF4EC33010C6779EC5437C8EFF648CCA80D2A962441D3A44A812081074EC63F018CC0C8857C83391F4DCCA17EA53AA6B964AA9A27CFECEE7DFDD59DF3C1865748F411D86F70A37FCE8BEF25C42F3EEB3FBE9BEBADFEE9B06A87DEE6BD9F6D02B5C0AFACDEEE3E5F8B1E343FE7394FFE9DAB385D0DE1EAA5F60AB1F4CA87E56815FA78C4D14615C7A07497B7F9D827B5ED2A4920615CBC59C26CB54B1C2A6C2DFCDE9D1A68A0D7A04711BE315D89CA2231E17131AA72951E53C7A92AC185510670EE731A48A1E8FC74A9C399CC78A28E23E366CE6487355176423517225962C1584AC24C14E8D71D585F880B03647E0C184ADE7F549C853C6DD149F11A3A0CA4A12F4B8083B71645997843D3506D6CCBB99043E214A5E696ACB4812FA34317D58FA884F26C18F414960F1237649F8B38C8C15EF25C758A0FC89901507967309A3F91F35DDACE512087F2C6E6629960C0ACAAC24C14F88771BE2F2C5BA24F859227E9C38655997043F1E03EBC4295B293059498A9F5832C55C675D7A75A66FE65B75B14DC21F7BBA25F39849FDB810FF30FF4EABBE6C19061414D9651026C5DE56DC691AAD40672706C224403E54D293D37F1580484EBA2E6A1F374F93AE8B860B22321E0F0377BFA2F7D3F0F9B6DBBEB6F171BF5FFF0121A3B824');
INSERT INTO "archives" VALUES('1k52x65qjpj374mrjxzga0ybm3t',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E280C96D21A3B8DBF38462F600D310A58034205AC21F17E3422C58F46C87E84D639A81512311EC45EDF60E3A107850981A020A67AA0203F807218B061520C4F7085A59905A9502EB0EE00009B83EB0D');
INSERT INTO "archives" VALUES('1k52x65qjqbg9btzb6f3e9xg4a8',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CCA3F20FAF54F005658F3CD4004ACD05D66599E0B6C24017D8B0B2185E6043B8E0829B9CF2181B0FBD2C36C1288B0D50CA62628A4F0AD20B2805022BEE62786C14966616A442B9C0B21500D3C8A40F');
INSERT INTO "archives" VALUES('1k52x65qjqm4navv0qmjmsjw1k8',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D0A3F20FAF54F00565913CD4404ACD05D66799E0F6C26029B4B1D3F84B65F472D610A39C352054CE1A12EF4723D4DA9470435087E252196210BE121994A2810D816278CC16966616A442B9C0B21A006D3AC00A');
INSERT INTO "archives" VALUES('1k52x65qjry3vmsa9we0f6cy44y',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E280C96D21A3B4D4A718C5EDC1A6114B706848A5B43E27D6C448A8F8D907D0CAD81D03D0CA991C8A97F88090C130281414C754141FE00E5386043A5189E000B4B330B52A15C605D0200AC6AEF2D');
INSERT INTO "archives" VALUES('1k52x65qjsqzz918q2j31j5khs9',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CCA3F20FAF54F005658F3CD4004ACD05D66599E0B6C24017D8D02219566EA314D8E494C7D878E865B10946596C80521613537C52905E402910587117C363A3B034B32015CA0596AD00013EA43B');
INSERT INTO "archives" VALUES('1k52x65qjttfccb48z5qn06d8ws',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E280C96D21A3B8DBF38462F600D310A58034205AC21F17E3422C58F46D8FC08AB83906B26722A1C6C3CF4B030211016C4D40F146408501603B64C8AE129AEB034B32015CA05561E006F3EEB48');
INSERT INTO "archives" VALUES('1k52x65qjvegqfy101a15m2db5n',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CCA3F20FAF54F005658F3CD4004ACD05D66599E0B6C24017D8184533B8C08614E3E494C7D878E865B10946596C80521613537C52905E402910587117C363A3B034B32015CA0596AD000052A43B');
INSERT INTO "archives" VALUES('1k52x65qjvrb20c308s59j5p2dr',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D0A3F20FAF54F00565913CD4404ACD05D66799E0F6C26029B4B1D318A532E1A2D58050D16A48BCB78C502B50C26D3F1D8A0B628841F80A61502206D6FDC5F0C82C2CCD2C48857281C53300CEA0BC8F');
INSERT INTO "archives" VALUES('1k52x65qjwt7n1ha2sva91xrq9g',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B904203331061A803AA7C4829D07D0EAF4C440D9DD45C604596096E280C96D21A3B8DBF38462F600D310A58034205AC21F17E3422C58F46C87E84D64430AFC1AA22481D444E8D838D871E1826040283980A82821C01CA63C0A649313CC915966616A442B9C0DA03003F5AEB80');
INSERT INTO "archives" VALUES('1k52x65qjxfjq5xhzdf0dz6n2bs',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CCA3F20FAF54F005658F3CD4004ACD05D66599E0B6C2A02BB02145338426A740C6C6432F8C4D300A630394C29898F2938204034A82C09ABB181E1D85A59905A9502EB070050080F8A469');
INSERT INTO "archives" VALUES('1k52x65qjyazpak5zavafzsc8x0',5,1,X'78BB9D40E81F33E48A3606E634AE68430B90320333106108AC784829CC1F37F73F6E5E8D1A36A9B9C06A2C13DC4C182C65353A0D2EA5C9298BB1F1D0CB61138C72D800A51C26A6E8A420AD80521FB0D22E864747616966412A940B2C5701146EA3EA');
INSERT INTO "archives" VALUES('1k52x65qhh0dhxr88p22kpfzrx3',16,1,X'78BB9D40E81F33E402A616632834D2310496878616200D0666605207099254C047E51F5E891A5AA9B9C08A2D13DC7080041011C6C103DE293F09BF69035817C04A7D58718F5237E02FEBD14B6F438CD2DB80CAA537212F1A61F522B44243F7295E1F925F631911F2B321F1D16A444AB41A618F5670DD0EADE9C12131005E26219A89F1B211562FA3B66650D333ADFD4CE3B604A83D9F975E0C2F3E0A4B330B52A1DC5A940043EF4A19669B1A5598991666A55BE41666555A9A169857645524A5A4A69B28D5C60200ABFDAE4B');
INSERT INTO "archives" VALUES('1k52x65qhkm67pfxm3pg7f8zdsj',9,1,X'78BB9D40E81F33E402E5341D431D131D436059686801526C60062675A090A4823D2AFFF04AD4504ACD05566899E00603246088300E1EE04EF949F84DC3550720DB82B50D845AF6E3AC2FBD83C195A45730A595A4B98E91692C72518C64A311B28D662E101BF156CB464457CBD86D34466D133883AD34A1BE2789AA2252D3137388AA224095024A96006532A08B8AE1A9A3B034B32015CAAD458961F416B261B6A951859969615656796A7962516172A5695279794995A9451130F50000E87700BD');
INSERT INTO "archives" VALUES('1k52x65qhr9gkyspjjcwtmz27zt',22,1,X'78BB9D40E81F33E402A616431D632468042C130D2D409A0CCCC0A40E1A24A9A0F7C92F450DB4D45C60FD96096E3F40C28908D3E0E1EF73786522E5C619C38C7BDCDCFFB879357E0307B092815527B07A04A5D2C15589E0AA2848AF388CA95C71100A0423AC8100AD4BD1C3026F1860AF3AD17D6C487A55694CD0C7C6A4F8D89840B4831B15D02606381CE8EE6143E2D3B91129E9DC08D9C3A88D28D4D44E6A32279CAC8DA898AC89F1B311563FC39B88C8710C8979FC914C38520DA8988A89F1A031560FC20A2B587422FB9450A492DAA8A56D3B54C718549703BB40C5F03AA2B034B32015CA05B65201F67553C1');
INSERT INTO "archives" VALUES('1k52x65qhv1mc7nheqfcaq470zs',9,1,X'78BB9D40E81F33E402E5341D431D131D436059686801526C60062675A090A482DD27BF143590527381F55926B8BD000917224C8387B7CFE19589F88DC35507205B83B50D845AF6E3AC2F4D9CC195A49107A595A4B98E91692C72518C64A311B28D962E601BCD28AE962D748C4C70D9688CDA26807A92622B2D758C8C51AC24AA8A484D4FCC21AA8A00550A28590294C9802E2A86A78EC2D2CC825428B7162586D15BC886D9A6461566A685592596D995C90625E58649C96566E9154959A0D40300F0ECFFD4');
INSERT INTO "archives" VALUES('1k52x65qhxtk2ecz9vjymd7sts6',17,1,X'78BB9D40E81F33E402260B631D606E43C6C052D1D002A4CDC00C4CEA1800450D90214985BD67DEE115C5A841979A0BACE532C1AD0852AB80C4B24C70F90C360DCE43379018071AC38CF4CF4D2C22D67DB8AA9ADC4C60C98AE25C486B025C34812A4D6080185BD6A2380C4D8F21363D06C678F51863D363685A4BA2CB0CC87099A119E92E333224D56546E4B80CBF1EEC2E3323D565C686A4BBCCD884749719A3C42671B52E9662260D5CE723152FC698352EA8D59B970EAE4480B26021A0586A61696601A8EC066785DA580065705688');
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
INSERT INTO "concours" VALUES('1k52x65qjnz54yc26v1d4hhad78','1k52x65qjnzpkq4aqgqjgqz2kvh','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','2dc341acce4032e3fc14eb2bc6d4e8e2a561c9797a9ae59314f7d3eb839254fe',3,13,3,3,0,1,1,0,1.80000060000121498114e+09,1.80000060000128173825e+09,'Défi class-closed',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52x65qjrbx8kasa9ytsd83a7g','1k52x65qjrbdehev4233dvj86g5','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','060b6452ec6e77290ac2f1d76aa48c7d2236494c08b7f262879722a10db03e88',3,13,3,3,0,1,0,0,1.80000060000129127497e+09,1800605400.001,'Défi class-open',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52x65qjta6f53etgcd5pbhj2x','1k52x65qjtaqtbd7vnxabk8094s','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','4c276e440af0a925f72b1bdc33d6016798dcc2bdbce92fead5f1f19c9a32faf5',3,13,2,2,0,0,1,0,1.80000060000135421751e+09,1.80000060000140953064e+09,'Défi public-closed',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52x65qjwbksmz2xm8nrtazyxs','1k52x65qjwbj70y49m4m8ktbwpk','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','49b51a34369ec1fcf08293df87f15afa9a2d1ed72d5f5953ad112441e68cc0c3',3,13,2,2,0,0,0,0,1.80000060000141906737e+09,1800605400.001,'Défi public-open',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('2027-01-15','1k521szpr00sg30js8b6x4d39h8','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','8e6d0601009aeb442bf9737dcdad80ebf0a78eb86a207140fb5abc98a2782a76',3,13,1,1,0,0,0,0,1799971200.0,1800057600.0,'Concours du jour',NULL,NULL);
INSERT INTO "concours" VALUES('1k52x7zx62kkr69j5d5fqehyag0','1k52x7zx62ksevqgg57mzp88yb9','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','5e1be7096f51bdb1c81099bdbc8f6e07b7c2ebe3961168140fd483e9091947a4',1,13,2,2,0,0,0,0,1.80000066100232315059e+09,1800605461.002,'Interrompu',NULL,'1dc43595825a21c579bfd35774c2613a');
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
INSERT INTO "cotes" VALUES('1k52x65qhx4jgqqrev1jwnh0q2v','puissance4','classique',1450,197,1);
INSERT INTO "cotes" VALUES('1k52x65qhx64196ryx3c8fnq82f','puissance4','classique',1550,197,1);
INSERT INTO "cotes" VALUES('1k52x65qjejhtjm5dtxjyg6nryd','mastermind','classique',1600,186,5);
INSERT INTO "cotes" VALUES('1k52x65qjemv6gb1g61ydcg12gv','mastermind','classique',1512,189,4);
INSERT INTO "cotes" VALUES('1k52x65qjepqa06g2dzpdgxjc7s','mastermind','classique',1456,191,3);
INSERT INTO "cotes" VALUES('1k52x65qjer042x6nrnzntje55m','mastermind','classique',1443,197,1);
CREATE TABLE erasures (
	profil VARCHAR NOT NULL, 
	identity VARCHAR NOT NULL, 
	PRIMARY KEY (profil)
);
INSERT INTO "erasures" VALUES('1k52x7zx624nnjjq95y7mk5e9z2','294ccbd7e362ad049e38e8fee7d3a484');
CREATE TABLE evenements (
	partie_id VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	date DOUBLE NOT NULL, 
	contenu TEXT NOT NULL, 
	PRIMARY KEY (partie_id, numero)
)
 WITHOUT ROWID

;
INSERT INTO "evenements" VALUES('1k52wm9h002zj5q9gjnvnr36rpb',1,1.80000000000000572207e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h002zj5q9gjnvnr36rpb',4,1.80000000000000953672e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Ben","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h002zj5q9gjnvnr36rpb',5,1.80000060000001716612e+09,'[{"type":"prolongation","echeance":"2027-01-15T08:15:00Z"}]');
INSERT INTO "evenements" VALUES('1k52x65qhgn9x2b6g8pswtte3g3',1,1.8000006000000228881e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhgsfe6qsqfqv1kcde3v',1,1.80000060000002670285e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhgsfe6qsqfqv1kcde3v',4,1.8000006000000305175e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhgsfe6qsqfqv1kcde3v',7,1.80000060000018501276e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhgsfe6qsqfqv1kcde3v',8,1.8000006000001888275e+09,'[{"type":"nouveau_jeton","siege":2,"couleur":"ROUGE"}]');
INSERT INTO "evenements" VALUES('1k52x65qhk9yxb32fjc8yek6c3e',1,1.80000060000010681151e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhkdqq2a0hkf4et86hjw',1,1.80000060000011062617e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhkdqq2a0hkf4et86hjw',3,1.80000060000011444082e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhkdqq2a0hkf4et86hjw',4,1.80000060000019264216e+09,'[{"type":"joueur_pret","siege":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhkdqq2a0hkf4et86hjw',5,1.80000060000019645681e+09,'[{"type":"pli","tour":1,"tapis":[["6D"],["KC"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO "evenements" VALUES('1k52x65qhp67td0mbtjw3w33ee7',1,1.80000060000020027164e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhp67td0mbtjw3w33ee7',3,1.8000006000002040863e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhp67td0mbtjw3w33ee7',4,1.80000060000020790105e+09,'[{"type":"joueur_pret","siege":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhpj9js3q1mkw437ag9j',1,1.8000006000002117157e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhpj9js3q1mkw437ag9j',2,1.80000060000021553036e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhpj9js3q1mkw437ag9j',5,1.8000006000002193451e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"Carol","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhpj9js3q1mkw437ag9j',8,1.80000060000022315976e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhpj9js3q1mkw437ag9j',10,1.80000060000022697442e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"nouveau_tour","siege":3,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhq59k0saz99dfqew9vt',4,1.80000060000023269658e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"knuth","bot":"knuth","empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhq59k0saz99dfqew9vt',10,1.80000060000023651123e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1},{"type":"nouveau_code","siege":2,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52x65qhqe3babje4j19zvjrvd',3,1.80000060000024032598e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"auto","bot":"auto","empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhqe3babje4j19zvjrvd',4,1.80000060000024414063e+09,'[{"type":"pli","tour":1,"tapis":[["2C"],["4D"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO "evenements" VALUES('1k52x65qhqpzvnzn7m5k7jn9chm',1,1.80000060000024795529e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhqpzvnzn7m5k7jn9chm',2,1.80000060000025177003e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhqy4w54xc5y3b5f541f',1,1.80000060000025558469e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhqy4w54xc5y3b5f541f',2,1.80000060000025939943e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhqy4w54xc5y3b5f541f',5,1.80000060000026321409e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"ハル","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qhtsr9m5ktjqrt46p5cg',1,1.80000060000034713741e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"ハル","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhtsr9m5ktjqrt46p5cg',3,1.80000060000035095207e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhx8dtq2709zhyegqrtm',1,1.80000060000042533875e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhx8dtq2709zhyegqrtm',3,1.8000006000004291534e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhx8dtq2709zhyegqrtm',4,1.80000060000052261345e+09,'[{"type":"prises","siege":1,"nombre":2,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhxfvj5bv8rckwj0701c',1,1.80000060000043296806e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhxk9sv415k4arqgjjg9',3,1.8000006000004367828e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"avide","bot":"avide","empreinte":null},{"type":"ajouter_joueur","siege":3,"nom":"avide 2","bot":"avide","empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhxk9sv415k4arqgjjg9',7,1.80000060000044059746e+09,'[{"type":"ajouter_joueur","siege":4,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"miser","siege":2,"_cache":{"carte":103}},{"type":"miser","siege":3,"_cache":{"carte":105}}]');
INSERT INTO "evenements" VALUES('1k52x65qhxk9sv415k4arqgjjg9',8,1.80000060000053596501e+09,'[{"type":"miser","siege":1,"_cache":{"carte":102}}]');
INSERT INTO "evenements" VALUES('1k52x65qhxk9sv415k4arqgjjg9',11,1.800000600000541687e+09,'[{"type":"miser","siege":4,"_cache":{"carte":111}},{"type":"miser","siege":2,"_cache":{"carte":132}},{"type":"miser","siege":3,"_cache":{"carte":138}}]');
INSERT INTO "evenements" VALUES('1k52x65qhxk9sv415k4arqgjjg9',12,1.80000060000054740907e+09,'[{"type":"miser","siege":1,"_cache":{"carte":107}}]');
INSERT INTO "evenements" VALUES('1k52x65qhy2nk507qhkc58rkbxt',3,1.8000006000004520416e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"prudent","bot":"prudent","empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhy2nk507qhkc58rkbxt',5,1.80000060000055885321e+09,'[{"type":"pions","siege":1,"colonne":1,"_cache":{}},{"type":"pions","siege":2,"colonne":1,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhy2nk507qhkc58rkbxt',7,1.8000006000005645752e+09,'[{"type":"pions","siege":1,"colonne":1,"_cache":{}},{"type":"pions","siege":2,"colonne":1,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhyqcrzce1t86stqdxmk',1,1.80000060000047302239e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhyqcrzce1t86stqdxmk',3,1.80000060000047683722e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhyqcrzce1t86stqdxmk',4,1.80000060000056838994e+09,'[{"type":"sonder","siege":1,"_cache":{"case":1}}]');
INSERT INTO "evenements" VALUES('1k52x65qhyzc1drj7jj7jahsjnx',3,1.80000060000048065188e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"simple","bot":"simple","empreinte":null},{"type":"ajouter_joueur","siege":3,"nom":"hasard","bot":"hasard","empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhyzc1drj7jj7jahsjnx',5,1.80000060000048446662e+09,'[{"type":"ajouter_joueur","siege":4,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhyzc1drj7jj7jahsjnx',8,1.8000006000005874634e+09,'[{"type":"cartes","siege":1,"carte":"9S","_cache":{}},{"type":"cartes","siege":2,"carte":"10S","_cache":{}},{"type":"cartes","siege":3,"carte":"AS","_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhyzc1drj7jj7jahsjnx',11,1.80000060000059318538e+09,'[{"type":"cartes","siege":4,"carte":"4S","_cache":{}},{"type":"recit","texte":"Seat 3 takes the trick with 1♠."},{"type":"cartes","siege":3,"carte":"3S","_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhyzc1drj7jj7jahsjnx',13,1.80000060000063133239e+09,'[{"type":"abandon","siege":4,"motif":"abandon"},{"type":"cartes","siege":4,"carte":"5S","_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhzedhbxr18h5zvv7q88',2,1.80000060000049591068e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"automate","bot":"automate","empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhzedhbxr18h5zvv7q88',3,1.80000060000049972534e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"Omar","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhzedhbxr18h5zvv7q88',5,1.8000006000005722046e+09,'[{"type":"debut_partie"},{"type":"retourner","siege":2,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhzedhbxr18h5zvv7q88',6,1.80000060000060462944e+09,'[{"type":"retourner","siege":1,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhzedhbxr18h5zvv7q88',9,1.8000006000006103516e+09,'[{"type":"retourner","siege":3,"_cache":{}},{"type":"recit","texte":"Seat 1 takes 5 cards."},{"type":"retourner","siege":2,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhzedhbxr18h5zvv7q88',10,1.80000060000063514704e+09,'[{"type":"abandon","siege":3,"motif":"abandon"}]');
INSERT INTO "evenements" VALUES('1k52x65qhzp0aw0vvw55t87vzrn',2,1.80000060000050353999e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"hasard","bot":"hasard","empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qhzp0aw0vvw55t87vzrn',4,1.80000060000050735474e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x65qhzp0aw0vvw55t87vzrn',5,1.80000060000057601925e+09,'[{"type":"saluer","siege":1,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x65qhzp0aw0vvw55t87vzrn',6,1.80000060000062179566e+09,'[{"type":"secret","_cache":{"type":"saboter","siege":3}}]');
INSERT INTO "evenements" VALUES('1k52x65qhzp0aw0vvw55t87vzrn',8,1.80000060000062751764e+09,'[{"type":"enqueter","siege":1,"_cache":{}},{"type":"recit","texte":"The search goes on."}]');
INSERT INTO "evenements" VALUES('1k52x65qjg8mqjy95p7xjxbdeg4',1,1.80000060000010299677e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qjjwewarqcy5bwwtz58r',1,1.8000006000001811981e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qjmssm7w8r3wmwgpca2e',1,1.80000060000117874138e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"e4a88fdcf149733a020b83ba3ead81e9854e3ea99b4aa3ea05f70704d57c4f59"}]');
INSERT INTO "evenements" VALUES('1k52x65qjmxrzzf8eedw46zd07c',1,1.80000060000118255621e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"0fa53c804c12eb3ddee5428584a595539eae5eadb295ff4e7e0d2df1d04b464c"}]');
INSERT INTO "evenements" VALUES('1k52x65qjmxrzzf8eedw46zd07c',4,1.80000060000119018552e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"ハル","bot":null,"empreinte":"83db97adcf36b0d0b753554e625ee73142a6e6245adb26454e8a531bd8ca6c32"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjmxrzzf8eedw46zd07c',7,1.80000060000120544433e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjt1rfnfjnkjtxzg4z0q',3,1.80000060000134468069e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjt1rfnfjnkjtxzg4z0q',6,1.80000060000134849552e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52x65qjt9kyc0tw1bcv6gxbje',1,1.80000060000041770934e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x65qjxsz62hyz4p4mv1qy3t',3,1.80000060000146484377e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x65qjxsz62hyz4p4mv1qy3t',6,1.80000060000146865852e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52x7zx58v3cvwcdneq81bxgdj',4,1.80000066100149917602e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"कुमल","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx58v3cvwcdneq81bxgdj',7,1.80000066100150871283e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx58v3cvwcdneq81bxgdj',9,1.80000066100151252749e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null}}]');
INSERT INTO "evenements" VALUES('1k52x7zx59pkf0xq83see5p2m04',4,1.80000066100152587887e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"ガク","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx59pkf0xq83see5p2m04',7,1.80000066100153350828e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_PLACE"],"bonne_place":2,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a1cstgpfjype7rmakr',1,1.80000066100153923043e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a1cstgpfjype7rmakr',3,1.80000066100154304509e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a1cstgpfjype7rmakr',4,1.80000066100156974795e+09,'[{"type":"prises","siege":1,"nombre":3,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a1cstgpfjype7rmakr',5,1.80000066100157546994e+09,'[{"type":"prises","siege":2,"nombre":3,"_cache":{}}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a1cstgpfjype7rmakr',7,1.80000066100158119201e+09,'[{"type":"prises","siege":1,"nombre":1,"_cache":{}},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"fin","gagnants":[1],"perdants":[2],"rangs":[[1],[2]],"equipes":null}}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a9evn97a8g7esssrkj',2,1.80000066100154685975e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"avide","bot":"avide","empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a9evn97a8g7esssrkj',5,1.80000066100155067449e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"miser","siege":2,"_cache":{"carte":114}}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a9evn97a8g7esssrkj',6,1.80000066100159263615e+09,'[{"type":"miser","siege":1,"_cache":{"carte":110}}]');
INSERT INTO "evenements" VALUES('1k52x7zx5a9evn97a8g7esssrkj',8,1.80000066100159645081e+09,'[{"type":"abandon","siege":3,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"egalite","motif":"abandon","gagnants":[1,2],"perdants":[3],"rangs":[[1,2],[3]],"equipes":null}}]');
INSERT INTO "evenements" VALUES('1k52x7zx5aghthpcw1nms44vhcw',1,1.80000066100155448915e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5aghthpcw1nms44vhcw',3,1.80000066100155830381e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x7zx5aghthpcw1nms44vhcw',5,1.80000066100160026547e+09,'[{"type":"renoncer","siege":1,"_cache":{"mot":"assez"}},{"type":"partie_terminee","resultat":{"issue":"defaite","motif":"renonce","gagnants":[],"perdants":[1,2],"rangs":[[1,2]],"equipes":null}}]');
INSERT INTO "evenements" VALUES('1k52x7zx5c8gapmpaj60x5x70a4',1,1.80000066100160980219e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5c8gapmpaj60x5x70a4',4,1.80000066100161361694e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Cleo","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx5c8gapmpaj60x5x70a4',6,1.8000006610016174316e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null}}]');
INSERT INTO "evenements" VALUES('1k52x7zx5c8gapmpaj60x5x70a4',7,1.80000066100162124643e+09,'[{"type":"revanche","id":"1k52x7zx6bg7796bpd694pe9wtp"}]');
INSERT INTO "evenements" VALUES('1k52x7zx5cxvyez8yr6fheh035v',1,1.80000066100163078307e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5cxvyez8yr6fheh035v',4,1.80000066100163459781e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Ben","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx5cxvyez8yr6fheh035v',7,1.80000066100166892998e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x7zx5d48x50mkw1ypbz897c',1,1.8000006610016403198e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ben","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5daqjy0yyd44gytgdwd',1,1.80000066100164413454e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Cleo","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx5daqjy0yyd44gytgdwd',2,1.8000006610016479492e+09,'[{"type":"refus","siege":2}]');
INSERT INTO "evenements" VALUES('1k52x7zx628hbw7c4ks4s2m8fke',1,1.80000066100231361386e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Erased","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx62cvxe8yxy105p2ytwn',1,1.80000066100231742851e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Unlisted","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx62fr50k9bmm23ba4myk',3,1.80000066100232124326e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Un","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Deux","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52x7zx6bg7796bpd694pe9wtp',1,1.80000066100162124643e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO "evenements" VALUES('1k52x7zx6bg7796bpd694pe9wtp',2,1.80000066100162696841e+09,'[{"type":"refus","siege":2}]');
INSERT INTO "evenements" VALUES('1k52x8wgpzxv7qzb1yepgraj066',4,1.80000069100236511233e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Winner","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Loser","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x8wgpzxv7qzb1yepgraj066',7,1.80000069100237655638e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":3},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x8wgpzxv7qzb1yepgraj066',9,1.80000069100238037104e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null}}]');
INSERT INTO "evenements" VALUES('1k52x8wgq0jfqy8znk5ff5042hh',3,1.80000069100238609311e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Winner","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52x8wgq0jfqy8znk5ff5042hh',6,1800000691.00239,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52x8wgq0jfqy8znk5ff5042hh',8,1.8000006910023937226e+09,'[{"type":"nouveau_code","siege":1,"tour":2,"jetons":["VERT","VERT","NOIR","ROUGE"],"indicateurs":["BONNE_PLACE","BONNE_PLACE","BONNE_PLACE","BONNE_PLACE"],"bonne_place":4,"bonne_couleur":0},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],"perdants":[],"rangs":null,"equipes":null}}]');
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
INSERT INTO "fins" VALUES('1k52x7zx62kkr69j5d5fqehyag0',2,1,1.8000006910023918151e+09,2);
CREATE TABLE heartbeats (
	worker VARCHAR NOT NULL, 
	jeu VARCHAR NOT NULL, 
	date DOUBLE NOT NULL, 
	PRIMARY KEY (worker, jeu)
);
INSERT INTO "heartbeats" VALUES('e1b2af6b99e1','mastermind',1800000000.0);
INSERT INTO "heartbeats" VALUES('e1b2af6b99e1','bataille',1800000000.0);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','mastermind',1800000661.002);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','bataille',1800000661.002);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','allumettes',1800000661.002);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','encheres',1800000661.002);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','puissance4',1800000661.002);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','chasse',1800000661.002);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','whist',1800000661.002);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','grande_bataille',1800000661.002);
INSERT INTO "heartbeats" VALUES('ceacf2da3c3f','espion',1800000661.002);
INSERT INTO "heartbeats" VALUES('926780bc9c60','mastermind',1800000691.002);
INSERT INTO "heartbeats" VALUES('926780bc9c60','bataille',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','mastermind',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','bataille',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','allumettes',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','encheres',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','puissance4',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','chasse',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','whist',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','grande_bataille',1800000691.002);
INSERT INTO "heartbeats" VALUES('c37dca769de2','espion',1800000691.002);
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
INSERT INTO "liaisons" VALUES('0e44840dbc522ab35e39d5984052e9e6','3d65c75cb4b071d0edcd59597a4c48a6',1800001261.002,'fa243a34eb89d56afa6a8f5e397709594282d220dfea63c3bbb6b0ecc35c17ac','e79f9738de2f5fb20073968cd562bb57');
INSERT INTO "liaisons" VALUES('71f43e38fa8753e6f2ed5992a8be5564','56a04fef80a40326c9c46962297a3857',1800001261.002,'4e571b1db3fe14c6443992f87922c7ab7a675c3c80809b38265c1a24585cf610',NULL);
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
INSERT INTO "manches" VALUES('1k52x65qjnz54yc26v1d4hhad78',1,1,'1k52x65qjpj374mrjxzga0ybm3t',2);
INSERT INTO "manches" VALUES('1k52x65qjnz54yc26v1d4hhad78',2,1,'1k52x65qjqbg9btzb6f3e9xg4a8',1);
INSERT INTO "manches" VALUES('1k52x65qjnz54yc26v1d4hhad78',2,2,'1k52x65qjqm4navv0qmjmsjw1k8',13);
INSERT INTO "manches" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',1,1,'1k52x65qjry3vmsa9we0f6cy44y',2);
INSERT INTO "manches" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',2,1,'1k52x65qjsqzz918q2j31j5khs9',1);
INSERT INTO "manches" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',2,2,'1k52x65qjt1rfnfjnkjtxzg4z0q',NULL);
INSERT INTO "manches" VALUES('1k52x65qjta6f53etgcd5pbhj2x',1,1,'1k52x65qjttfccb48z5qn06d8ws',2);
INSERT INTO "manches" VALUES('1k52x65qjta6f53etgcd5pbhj2x',2,1,'1k52x65qjvegqfy101a15m2db5n',1);
INSERT INTO "manches" VALUES('1k52x65qjta6f53etgcd5pbhj2x',2,2,'1k52x65qjvrb20c308s59j5p2dr',13);
INSERT INTO "manches" VALUES('1k52x65qjwbksmz2xm8nrtazyxs',1,1,'1k52x65qjwt7n1ha2sva91xrq9g',2);
INSERT INTO "manches" VALUES('1k52x65qjwbksmz2xm8nrtazyxs',2,1,'1k52x65qjxfjq5xhzdf0dz6n2bs',1);
INSERT INTO "manches" VALUES('1k52x65qjwbksmz2xm8nrtazyxs',2,2,'1k52x65qjxsz62hyz4p4mv1qy3t',NULL);
INSERT INTO "manches" VALUES('1k52x7zx62kkr69j5d5fqehyag0',2,1,'1k52x8wgq0jfqy8znk5ff5042hh',NULL);
INSERT INTO "manches" VALUES('2027-01-15',1,1,'1k52x65qjyazpak5zavafzsc8x0',1);
CREATE TABLE mentions (
	partie_id VARCHAR NOT NULL, 
	owner VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	nom TEXT, 
	deleted_at DOUBLE, 
	PRIMARY KEY (partie_id, owner, numero)
)
 WITHOUT ROWID

;
INSERT INTO "mentions" VALUES('1k52x65qjg8mqjy95p7xjxbdeg4','e6c9296b16ad10445a32a42e0104aa3a',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjg8mqjy95p7xjxbdeg4','f8c7eb02cf29f3f3b6cface9a8c6c1c6',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjjwewarqcy5bwwtz58r','e6c9296b16ad10445a32a42e0104aa3a',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjjwewarqcy5bwwtz58r','f8c7eb02cf29f3f3b6cface9a8c6c1c6',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjpj374mrjxzga0ybm3t','1k52x65qjnz54yc26v1d4hhad78/1',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjqbg9btzb6f3e9xg4a8','1k52x65qjnz54yc26v1d4hhad78/2',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjqm4navv0qmjmsjw1k8','1k52x65qjnz54yc26v1d4hhad78/2',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjry3vmsa9we0f6cy44y','1k52x65qjrbx8kasa9ytsd83a7g/1',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjsqzz918q2j31j5khs9','1k52x65qjrbx8kasa9ytsd83a7g/2',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjt1rfnfjnkjtxzg4z0q','1k52x65qjrbx8kasa9ytsd83a7g/2',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjt9kyc0tw1bcv6gxbje','e6c9296b16ad10445a32a42e0104aa3a',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjt9kyc0tw1bcv6gxbje','f8c7eb02cf29f3f3b6cface9a8c6c1c6',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjttfccb48z5qn06d8ws','1k52x65qjta6f53etgcd5pbhj2x/1',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjvegqfy101a15m2db5n','1k52x65qjta6f53etgcd5pbhj2x/2',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjvrb20c308s59j5p2dr','1k52x65qjta6f53etgcd5pbhj2x/2',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjwt7n1ha2sva91xrq9g','1k52x65qjwbksmz2xm8nrtazyxs/1',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjxfjq5xhzdf0dz6n2bs','1k52x65qjwbksmz2xm8nrtazyxs/2',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjxsz62hyz4p4mv1qy3t','1k52x65qjwbksmz2xm8nrtazyxs/2',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x65qjyazpak5zavafzsc8x0','2027-01-15/1',3,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x7zx5c8gapmpaj60x5x70a4','3c0fa7905173ed0c3e983807f6672903',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x7zx5cxvyez8yr6fheh035v','56a04fef80a40326c9c46962297a3857',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x7zx5d48x50mkw1ypbz897c','3d65c75cb4b071d0edcd59597a4c48a6',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x7zx5daqjy0yyd44gytgdwd','56a04fef80a40326c9c46962297a3857',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x7zx5djz3csakym2d1p5n6h','3c0fa7905173ed0c3e983807f6672903',-1,NULL,1.80000066100165939326e+09);
INSERT INTO "mentions" VALUES('1k52x7zx5djz3csakym2d1p5n6h','3d65c75cb4b071d0edcd59597a4c48a6',-1,NULL,1.80000066100165939326e+09);
INSERT INTO "mentions" VALUES('1k52x7zx5djz3csakym2d1p5n6h','3d65c75cb4b071d0edcd59597a4c48a6',1,NULL,1.80000066100165939326e+09);
INSERT INTO "mentions" VALUES('1k52x7zx6bg7796bpd694pe9wtp','3c0fa7905173ed0c3e983807f6672903',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x7zx6bg7796bpd694pe9wtp','3d65c75cb4b071d0edcd59597a4c48a6',1,NULL,NULL);
INSERT INTO "mentions" VALUES('1k52x8wgq0jfqy8znk5ff5042hh','1k52x7zx62kkr69j5d5fqehyag0/2',3,NULL,NULL);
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
INSERT INTO "offers" VALUES('1k52x65qhy6y28qbqm2xp4ne4nt','puissance4 classique 60','aa3ba62ce9e8f94854fc2280122d624c','aa3ba62ce9e8f94854fc2280122d624c','Inès','ceacf2da3c3f','1k52x65qhyj00z5h0gry98xcgb9');
INSERT INTO "offers" VALUES('1k52x65qjf0z46awxy45ay0jhyp','mastermind classique 60','2b723c991e2a6d26da09486b83c6309f','2b723c991e2a6d26da09486b83c6309f','Léa','ceacf2da3c3f','1k52x65qjfbrwgdqr1bgmt4ktqz');
INSERT INTO "offers" VALUES('1k52x65qjft5606mdjpkkk80p5c','mastermind classique 60','2b723c991e2a6d26da09486b83c6309f','2b723c991e2a6d26da09486b83c6309f','Léa','ceacf2da3c3f','1k52x65qjg6wcm9zkr9h4xg9498');
INSERT INTO "offers" VALUES('1k52x65qjgn60zzm9a9qcha9hax','mastermind classique 60','e3ea7aa554d76bdf7ebfde6c22a3ec06','e3ea7aa554d76bdf7ebfde6c22a3ec06','ハル','ceacf2da3c3f','1k52x65qjh1qcv3bmn4yf67ahqk');
INSERT INTO "offers" VALUES('1k52x65qjhgf94tg59grfxhja8r','mastermind classique 60','2b723c991e2a6d26da09486b83c6309f','2b723c991e2a6d26da09486b83c6309f','Léa','ceacf2da3c3f','1k52x65qjhvasdc7ab7kkem2x9w');
INSERT INTO "offers" VALUES('1k52x65qjjb0811hfkfc0qwf0q7','mastermind classique 60','2b723c991e2a6d26da09486b83c6309f','2b723c991e2a6d26da09486b83c6309f','Léa','ceacf2da3c3f','1k52x65qjjpx27p4xz14n8wqq3y');
INSERT INTO "offers" VALUES('1k52x65qjk53wjqjr4fk68a9e88','mastermind classique 60','e3ea7aa554d76bdf7ebfde6c22a3ec06','e3ea7aa554d76bdf7ebfde6c22a3ec06','ハル','ceacf2da3c3f','1k52x65qjkkrzp48bdhm47zy6kk');
INSERT INTO "offers" VALUES('1k52x65qjm46zcdvy0dsjk9xp3k','mastermind classique 60','4a0ce0c6af27fd6d548c399b4686c4d8','4a0ce0c6af27fd6d548c399b4686c4d8','Noé','ceacf2da3c3f','1k52x65qjmfa345qx5rq8v42506');
INSERT INTO "offers" VALUES('1k52x7zx58gwaw7xs8yb91rtvvd','mastermind classique 60','9bb3fb649e3151ee7fb40dff5054169d','9bb3fb649e3151ee7fb40dff5054169d','ガク','ceacf2da3c3f','1k52x7zx58v3cvwcdneq81bxgdj');
INSERT INTO "offers" VALUES('1k52x7zx59a7hcb856zy4nyygx6','mastermind classique 60','2b723c991e2a6d26da09486b83c6309f','63871b23ed818bce5c6bde8b58ea8cba','Léa','ceacf2da3c3f','1k52x7zx59pkf0xq83see5p2m04');
INSERT INTO "offers" VALUES('1k52x8wgpzjjgps2xbmysg8kmq6','mastermind classique 60','609c3e6ee780445ab0c321e13bc50dac','609c3e6ee780445ab0c321e13bc50dac','Winner','c37dca769de2','1k52x8wgpzxv7qzb1yepgraj066');
INSERT INTO "offers" VALUES('1k52x8wgq0y89fangjk57qjyg3x','bataille classique 60','c772ffc26f2e58f8e3acf94da3b71213','c772ffc26f2e58f8e3acf94da3b71213','Joueur','c37dca769de2',NULL);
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
INSERT INTO "participants" VALUES('1k52wm9h002zj5q9gjnvnr36rpb','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','en_cours',2,NULL,NULL,1800000000000009,NULL);
INSERT INTO "participants" VALUES('1k52wm9h002zj5q9gjnvnr36rpb','56a04fef80a40326c9c46962297a3857','mastermind','en_cours',4,NULL,NULL,1800000000000009,NULL);
INSERT INTO "participants" VALUES('1k52x65qhgn9x2b6g8pswtte3g3','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL,1800000600000023,NULL);
INSERT INTO "participants" VALUES('1k52x65qhgsfe6qsqfqv1kcde3v','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL,1800000600000030,NULL);
INSERT INTO "participants" VALUES('1k52x65qhgsfe6qsqfqv1kcde3v','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL,1800000600000030,NULL);
INSERT INTO "participants" VALUES('1k52x65qhh0dhxr88p22kpfzrx3','e6c9296b16ad10445a32a42e0104aa3a','mastermind','terminee',2,NULL,NULL,1800000600000103,NULL);
INSERT INTO "participants" VALUES('1k52x65qhh0dhxr88p22kpfzrx3','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','terminee',4,'1k52x65qjg8mqjy95p7xjxbdeg4',NULL,1800000600000103,NULL);
INSERT INTO "participants" VALUES('1k52x65qhk9yxb32fjc8yek6c3e','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL,1800000600000106,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkdqq2a0hkf4et86hjw','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL,1800000600000114,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkdqq2a0hkf4et86hjw','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL,1800000600000114,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkm67pfxm3pg7f8zdsj','e6c9296b16ad10445a32a42e0104aa3a','bataille','terminee',2,NULL,NULL,1800000600000181,NULL);
INSERT INTO "participants" VALUES('1k52x65qhkm67pfxm3pg7f8zdsj','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','terminee',4,'1k52x65qjjwewarqcy5bwwtz58r',NULL,1800000600000181,NULL);
INSERT INTO "participants" VALUES('1k52x65qhp67td0mbtjw3w33ee7','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL,1800000600000204,NULL);
INSERT INTO "participants" VALUES('1k52x65qhp67td0mbtjw3w33ee7','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL,1800000600000204,NULL);
INSERT INTO "participants" VALUES('1k52x65qhpj9js3q1mkw437ag9j','0a25ba4d63cf94d4846b51c7823302f7','mastermind','en_cours',8,NULL,NULL,1800000600000227,NULL);
INSERT INTO "participants" VALUES('1k52x65qhpj9js3q1mkw437ag9j','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL,1800000600000227,NULL);
INSERT INTO "participants" VALUES('1k52x65qhpj9js3q1mkw437ag9j','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL,1800000600000227,NULL);
INSERT INTO "participants" VALUES('1k52x65qhq59k0saz99dfqew9vt','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL,1800000600000232,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqe3babje4j19zvjrvd','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL,1800000600000240,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqpzvnzn7m5k7jn9chm','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL,1800000600000251,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqpzvnzn7m5k7jn9chm','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_attente',4,NULL,NULL,1800000600000251,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqy4w54xc5y3b5f541f','0a25ba4d63cf94d4846b51c7823302f7','mastermind','en_cours',8,NULL,NULL,1800000600000263,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqy4w54xc5y3b5f541f','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL,1800000600000263,NULL);
INSERT INTO "participants" VALUES('1k52x65qhqy4w54xc5y3b5f541f','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL,1800000600000263,NULL);
INSERT INTO "participants" VALUES('1k52x65qhr9gkyspjjcwtmz27zt','0a25ba4d63cf94d4846b51c7823302f7','mastermind','terminee',8,NULL,NULL,1800000600000343,NULL);
INSERT INTO "participants" VALUES('1k52x65qhr9gkyspjjcwtmz27zt','e6c9296b16ad10445a32a42e0104aa3a','mastermind','terminee',2,NULL,NULL,1800000600000343,NULL);
INSERT INTO "participants" VALUES('1k52x65qhr9gkyspjjcwtmz27zt','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','terminee',4,NULL,NULL,1800000600000343,NULL);
INSERT INTO "participants" VALUES('1k52x65qhtsr9m5ktjqrt46p5cg','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL,1800000600000351,NULL);
INSERT INTO "participants" VALUES('1k52x65qhtsr9m5ktjqrt46p5cg','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL,1800000600000351,NULL);
INSERT INTO "participants" VALUES('1k52x65qhv1mc7nheqfcaq470zs','e6c9296b16ad10445a32a42e0104aa3a','bataille','terminee',2,NULL,NULL,1800000600000417,NULL);
INSERT INTO "participants" VALUES('1k52x65qhv1mc7nheqfcaq470zs','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','terminee',4,'1k52x65qjt9kyc0tw1bcv6gxbje',NULL,1800000600000417,NULL);
INSERT INTO "participants" VALUES('1k52x65qhx8dtq2709zhyegqrtm','80f90e9a96708072aa09814a7c0fcd9d','allumettes','en_cours',4,NULL,NULL,1800000600000429,NULL);
INSERT INTO "participants" VALUES('1k52x65qhx8dtq2709zhyegqrtm','aa3ba62ce9e8f94854fc2280122d624c','allumettes','en_cours',2,NULL,NULL,1800000600000429,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxfvj5bv8rckwj0701c','aa3ba62ce9e8f94854fc2280122d624c','encheres','en_attente',2,NULL,NULL,1800000600000433,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxk9sv415k4arqgjjg9','80f90e9a96708072aa09814a7c0fcd9d','encheres','en_cours',16,NULL,NULL,1800000600000440,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxk9sv415k4arqgjjg9','aa3ba62ce9e8f94854fc2280122d624c','encheres','en_cours',2,NULL,NULL,1800000600000440,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxtk2ecz9vjymd7sts6','80f90e9a96708072aa09814a7c0fcd9d','encheres','terminee',8,NULL,NULL,1800000600000686,NULL);
INSERT INTO "participants" VALUES('1k52x65qhxtk2ecz9vjymd7sts6','aa3ba62ce9e8f94854fc2280122d624c','encheres','terminee',2,NULL,NULL,1800000600000686,NULL);
INSERT INTO "participants" VALUES('1k52x65qhy2nk507qhkc58rkbxt','aa3ba62ce9e8f94854fc2280122d624c','puissance4','en_cours',2,NULL,NULL,1800000600000452,NULL);
INSERT INTO "participants" VALUES('1k52x65qhyj00z5h0gry98xcgb9','80f90e9a96708072aa09814a7c0fcd9d','puissance4','terminee',2,NULL,NULL,1800000600000803,NULL);
INSERT INTO "participants" VALUES('1k52x65qhyj00z5h0gry98xcgb9','aa3ba62ce9e8f94854fc2280122d624c','puissance4','terminee',4,NULL,NULL,1800000600000803,NULL);
INSERT INTO "participants" VALUES('1k52x65qhyqcrzce1t86stqdxmk','80f90e9a96708072aa09814a7c0fcd9d','chasse','en_cours',4,NULL,NULL,1800000600000476,NULL);
INSERT INTO "participants" VALUES('1k52x65qhyqcrzce1t86stqdxmk','aa3ba62ce9e8f94854fc2280122d624c','chasse','en_cours',2,NULL,NULL,1800000600000476,NULL);
INSERT INTO "participants" VALUES('1k52x65qhyzc1drj7jj7jahsjnx','80f90e9a96708072aa09814a7c0fcd9d','whist','en_cours',16,NULL,NULL,1800000600000631,NULL);
INSERT INTO "participants" VALUES('1k52x65qhyzc1drj7jj7jahsjnx','aa3ba62ce9e8f94854fc2280122d624c','whist','en_cours',2,NULL,NULL,1800000600000631,NULL);
INSERT INTO "participants" VALUES('1k52x65qhz659n65q5z8skb2jzq','80f90e9a96708072aa09814a7c0fcd9d','whist','terminee',16,NULL,NULL,1800000600000923,NULL);
INSERT INTO "participants" VALUES('1k52x65qhz659n65q5z8skb2jzq','aa3ba62ce9e8f94854fc2280122d624c','whist','terminee',2,NULL,NULL,1800000600000923,NULL);
INSERT INTO "participants" VALUES('1k52x65qhzedhbxr18h5zvv7q88','80f90e9a96708072aa09814a7c0fcd9d','grande_bataille','en_cours',8,NULL,NULL,1800000600000635,NULL);
INSERT INTO "participants" VALUES('1k52x65qhzedhbxr18h5zvv7q88','aa3ba62ce9e8f94854fc2280122d624c','grande_bataille','en_cours',2,NULL,NULL,1800000600000635,NULL);
INSERT INTO "participants" VALUES('1k52x65qhzp0aw0vvw55t87vzrn','80f90e9a96708072aa09814a7c0fcd9d','espion','en_cours',8,NULL,NULL,1800000600000507,NULL);
INSERT INTO "participants" VALUES('1k52x65qhzp0aw0vvw55t87vzrn','aa3ba62ce9e8f94854fc2280122d624c','espion','en_cours',2,NULL,NULL,1800000600000507,NULL);
INSERT INTO "participants" VALUES('1k52x65qhzxwamt0xxvpxyvggzz','80f90e9a96708072aa09814a7c0fcd9d','espion','terminee',8,NULL,NULL,1800000600000965,NULL);
INSERT INTO "participants" VALUES('1k52x65qhzxwamt0xxvpxyvggzz','aa3ba62ce9e8f94854fc2280122d624c','espion','terminee',2,NULL,NULL,1800000600000965,NULL);
INSERT INTO "participants" VALUES('1k52x65qj050srqwzg7zbp0mcs9','aa3ba62ce9e8f94854fc2280122d624c','chasse','terminee',2,NULL,NULL,1800000600000976,NULL);
INSERT INTO "participants" VALUES('1k52x65qjfbrwgdqr1bgmt4ktqz','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001016,NULL);
INSERT INTO "participants" VALUES('1k52x65qjfbrwgdqr1bgmt4ktqz','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL,1800000600001016,NULL);
INSERT INTO "participants" VALUES('1k52x65qjg6wcm9zkr9h4xg9498','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',4,NULL,NULL,1800000600001043,NULL);
INSERT INTO "participants" VALUES('1k52x65qjg6wcm9zkr9h4xg9498','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',2,NULL,NULL,1800000600001043,NULL);
INSERT INTO "participants" VALUES('1k52x65qjg8mqjy95p7xjxbdeg4','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL,1800000600000103,NULL);
INSERT INTO "participants" VALUES('1k52x65qjh1qcv3bmn4yf67ahqk','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001070,NULL);
INSERT INTO "participants" VALUES('1k52x65qjh1qcv3bmn4yf67ahqk','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL,1800000600001070,NULL);
INSERT INTO "participants" VALUES('1k52x65qjhvasdc7ab7kkem2x9w','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',4,NULL,NULL,1800000600001096,NULL);
INSERT INTO "participants" VALUES('1k52x65qjhvasdc7ab7kkem2x9w','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',2,NULL,NULL,1800000600001096,NULL);
INSERT INTO "participants" VALUES('1k52x65qjjpx27p4xz14n8wqq3y','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001123,NULL);
INSERT INTO "participants" VALUES('1k52x65qjjpx27p4xz14n8wqq3y','a8e485dee6a54f7acd637b900ce2c412','mastermind','terminee',4,NULL,NULL,1800000600001123,NULL);
INSERT INTO "participants" VALUES('1k52x65qjjwewarqcy5bwwtz58r','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL,1800000600000181,NULL);
INSERT INTO "participants" VALUES('1k52x65qjkkrzp48bdhm47zy6kk','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',4,NULL,NULL,1800000600001152,NULL);
INSERT INTO "participants" VALUES('1k52x65qjkkrzp48bdhm47zy6kk','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',2,NULL,NULL,1800000600001152,NULL);
INSERT INTO "participants" VALUES('1k52x65qjmfa345qx5rq8v42506','4a0ce0c6af27fd6d548c399b4686c4d8','mastermind','terminee',2,NULL,NULL,1800000600001175,NULL);
INSERT INTO "participants" VALUES('1k52x65qjmfa345qx5rq8v42506','bcb9eafecc7fad07188abc4c601dc59e','mastermind','terminee',4,NULL,NULL,1800000600001175,NULL);
INSERT INTO "participants" VALUES('1k52x65qjmssm7w8r3wmwgpca2e','2b723c991e2a6d26da09486b83c6309f','mastermind','en_attente',2,NULL,NULL,1800000600001178,NULL);
INSERT INTO "participants" VALUES('1k52x65qjmxrzzf8eedw46zd07c','2b723c991e2a6d26da09486b83c6309f','mastermind','en_cours',2,NULL,NULL,1800000600001190,NULL);
INSERT INTO "participants" VALUES('1k52x65qjmxrzzf8eedw46zd07c','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','en_cours',4,NULL,NULL,1800000600001190,NULL);
INSERT INTO "participants" VALUES('1k52x65qjn0c1g3t6fhhcft69e0','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001201,NULL);
INSERT INTO "participants" VALUES('1k52x65qjn0c1g3t6fhhcft69e0','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL,1800000600001201,NULL);
INSERT INTO "participants" VALUES('1k52x65qjnqk84jhm990paxx065','66d758ec8ff4c536dd2876af7e2faef6','bataille','terminee',2,NULL,NULL,1800000600001213,NULL);
INSERT INTO "participants" VALUES('1k52x65qjpj374mrjxzga0ybm3t','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001241,NULL);
INSERT INTO "participants" VALUES('1k52x65qjqbg9btzb6f3e9xg4a8','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001262,NULL);
INSERT INTO "participants" VALUES('1k52x65qjqm4navv0qmjmsjw1k8','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001287,NULL);
INSERT INTO "participants" VALUES('1k52x65qjry3vmsa9we0f6cy44y','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001318,NULL);
INSERT INTO "participants" VALUES('1k52x65qjsqzz918q2j31j5khs9','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001339,NULL);
INSERT INTO "participants" VALUES('1k52x65qjt1rfnfjnkjtxzg4z0q','66492d4bd01009f3661db60e9c85f745','mastermind','en_cours',2,NULL,NULL,1800000600001344,NULL);
INSERT INTO "participants" VALUES('1k52x65qjt9kyc0tw1bcv6gxbje','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL,1800000600000417,NULL);
INSERT INTO "participants" VALUES('1k52x65qjttfccb48z5qn06d8ws','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001377,NULL);
INSERT INTO "participants" VALUES('1k52x65qjvegqfy101a15m2db5n','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001394,NULL);
INSERT INTO "participants" VALUES('1k52x65qjvrb20c308s59j5p2dr','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001415,NULL);
INSERT INTO "participants" VALUES('1k52x65qjwt7n1ha2sva91xrq9g','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL,1800000600001442,NULL);
INSERT INTO "participants" VALUES('1k52x65qjxfjq5xhzdf0dz6n2bs','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL,1800000600001459,NULL);
INSERT INTO "participants" VALUES('1k52x65qjxsz62hyz4p4mv1qy3t','66492d4bd01009f3661db60e9c85f745','mastermind','en_cours',2,NULL,NULL,1800000600001464,NULL);
INSERT INTO "participants" VALUES('1k52x65qjyazpak5zavafzsc8x0','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',2,NULL,NULL,1800000600001485,NULL);
INSERT INTO "participants" VALUES('1k52x7zx58v3cvwcdneq81bxgdj','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',2,NULL,NULL,1800000661001512,NULL);
INSERT INTO "participants" VALUES('1k52x7zx58v3cvwcdneq81bxgdj','bcb9eafecc7fad07188abc4c601dc59e','mastermind','terminee',4,NULL,NULL,1800000661001512,NULL);
INSERT INTO "participants" VALUES('1k52x7zx59pkf0xq83see5p2m04','2b723c991e2a6d26da09486b83c6309f','mastermind','en_cours',2,NULL,NULL,1800000661001533,NULL);
INSERT INTO "participants" VALUES('1k52x7zx59pkf0xq83see5p2m04','9bb3fb649e3151ee7fb40dff5054169d','mastermind','en_cours',4,NULL,'mastermind classique 60',1800000661001533,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5a1cstgpfjype7rmakr','80f90e9a96708072aa09814a7c0fcd9d','allumettes','terminee',4,NULL,NULL,1800000661001581,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5a1cstgpfjype7rmakr','aa3ba62ce9e8f94854fc2280122d624c','allumettes','terminee',2,NULL,NULL,1800000661001581,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5a9evn97a8g7esssrkj','80f90e9a96708072aa09814a7c0fcd9d','encheres','terminee',8,NULL,NULL,1800000661001596,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5a9evn97a8g7esssrkj','aa3ba62ce9e8f94854fc2280122d624c','encheres','terminee',2,NULL,NULL,1800000661001596,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5aghthpcw1nms44vhcw','80f90e9a96708072aa09814a7c0fcd9d','chasse','terminee',4,NULL,NULL,1800000661001600,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5aghthpcw1nms44vhcw','aa3ba62ce9e8f94854fc2280122d624c','chasse','terminee',2,NULL,NULL,1800000661001600,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5c8gapmpaj60x5x70a4','3c0fa7905173ed0c3e983807f6672903','mastermind','terminee',4,NULL,NULL,1800000661001621,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5c8gapmpaj60x5x70a4','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','terminee',2,NULL,NULL,1800000661001621,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5cxvyez8yr6fheh035v','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','en_cours',2,NULL,NULL,1800000661001634,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5cxvyez8yr6fheh035v','56a04fef80a40326c9c46962297a3857','mastermind','en_cours',4,NULL,NULL,1800000661001634,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5d48x50mkw1ypbz897c','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','invitation',0,NULL,NULL,1800000661001640,'12ca5b217e3b352bebad');
INSERT INTO "participants" VALUES('1k52x7zx5d48x50mkw1ypbz897c','56a04fef80a40326c9c46962297a3857','mastermind','en_attente',2,NULL,NULL,1800000661001640,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5daqjy0yyd44gytgdwd','3c0fa7905173ed0c3e983807f6672903','bataille','en_attente',2,NULL,NULL,1800000661001648,NULL);
INSERT INTO "participants" VALUES('1k52x7zx5daqjy0yyd44gytgdwd','56a04fef80a40326c9c46962297a3857','bataille','refus',0,NULL,NULL,1800000661001648,'12ca40f63321c5c860ce');
INSERT INTO "participants" VALUES('1k52x7zx628hbw7c4ks4s2m8fke','294ccbd7e362ad049e38e8fee7d3a484','allumettes','en_attente',2,NULL,NULL,1800000661002313,NULL);
INSERT INTO "participants" VALUES('1k52x7zx62cvxe8yxy105p2ytwn','a53443f4baf36caddafb00bad57cdbc6','allumettes','en_attente',2,NULL,NULL,1800000661002317,NULL);
INSERT INTO "participants" VALUES('1k52x7zx62fr50k9bmm23ba4myk','609c3e6ee780445ab0c321e13bc50dac','allumettes','en_cours',6,NULL,NULL,1800000661002321,NULL);
INSERT INTO "participants" VALUES('1k52x7zx6bg7796bpd694pe9wtp','3d65c75cb4b071d0edcd59597a4c48a6','mastermind','en_attente',2,NULL,NULL,1800000661001627,NULL);
INSERT INTO "participants" VALUES('1k52x8wgpzxv7qzb1yepgraj066','1dc43595825a21c579bfd35774c2613a','mastermind','terminee',4,NULL,NULL,1800000691002380,NULL);
INSERT INTO "participants" VALUES('1k52x8wgpzxv7qzb1yepgraj066','609c3e6ee780445ab0c321e13bc50dac','mastermind','terminee',2,NULL,NULL,1800000691002380,NULL);
INSERT INTO "participants" VALUES('1k52x8wgq0jfqy8znk5ff5042hh','609c3e6ee780445ab0c321e13bc50dac','mastermind','terminee',2,NULL,NULL,1800000691002393,NULL);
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
	snapshot TEXT NOT NULL, regles VARCHAR DEFAULT '' NOT NULL, attendus INTEGER DEFAULT '0' NOT NULL, joignable DOUBLE, shape VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "parties" VALUES('1k52wm9h002zj5q9gjnvnr36rpb','mastermind','en_cours',0,5,1,1800000900.0,1.80000060000001716612e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Ben","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":300,"date_creation":"2027-01-15T08:00:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000000.000002,"delai":300,"version":5,"echeance":1800000900.0,"wound":1800000600.0,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"56a04fef80a40326c9c46962297a3857"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"9a20d6cec34b64f47cfa44b8e46c7ac32aa3307cd1348049402b7387c1cf125e","statut":"en_cours","sieges":[[1,"Ana",null,false],[2,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["3613","5654"],"brouillon":"","plans":[]}}}','classique',2,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhgn9x2b6g8pswtte3g3','mastermind','en_attente',1,1,0,NULL,1.8000006000000228881e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000021,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"eafc37dc870b206611df102bd7d28dc021e0f8e711dccd7d55f743e653596f6e","statut":"en_attente","sieges":[[1,"Alice",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,1.80000420000002288823e+09,NULL);
INSERT INTO "parties" VALUES('1k52x65qhgsfe6qsqfqv1kcde3v','mastermind','en_cours',1,8,1,1800004200.0,1.8000006000001888275e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0000248,"publique":true,"delai":3600,"version":8,"echeance":1800004200.0,"wound":1800000600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"2a0ccd87ef2802c3aa59456c3c48d4870adb88c74ec9401aff91cf9e8745d526","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3546 1122:00","6321"],"brouillon":"1","plans":[]}}}','classique',4,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjg8mqjy95p7xjxbdeg4','mastermind','en_attente',0,1,0,NULL,1.80000060000010299677e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Bob","refus":false}]}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000103,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhh0dhxr88p22kpfzrx3","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Zoé","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Bob","refus":false,"defi":null}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"9bbc32ae859d56805cd742e69a443d674a065ac119baecffe39ad89d4a8e8468","statut":"en_attente","sieges":[[1,"Zoé",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhk9yxb32fjc8yek6c3e','bataille','en_attente',1,1,0,NULL,1.80000060000010681151e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000105,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"b2f7ea1eb77e0af9701f42694d1af0cf7d5e3553818d690f220074c7821a0feb","statut":"en_attente","sieges":[[1,"Alice",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,1.80000420000010681155e+09,NULL);
INSERT INTO "parties" VALUES('1k52x65qhkdqq2a0hkf4et86hjw','bataille','en_cours',1,5,2,1800004200.0,1.80000060000019645681e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001087,"publique":true,"delai":3600,"version":5,"echeance":1800004200.0,"wound":1800000600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"fe6b047533b021de1c216ef29388940e498c4e46fbbdfa11a1a923e08d357a52","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["10H 3D 5S JD 4H KH 9H 10S 6C KS 4C 7S 8C QH 8D 7D 6S QC 10C 9D 5H JC QD AH QS",""],["8H 4S JH 2S 2D 9C 3C 5D 7H 8S AS 9S 10D 6H 5C 4D 2C AC 3S 3H 2H AD 7C JS KD KC 6D",""]],"prets":[0,0],"repere":[1,"a35b4d9a6d478c876ca95bcec/84b2293578e9a6542e332e7bdd6"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["6D"],["KC"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}','classique',6,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjjwewarqcy5bwwtz58r','bataille','en_attente',0,1,0,NULL,1.8000006000001811981e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Bob","refus":false}]}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001812,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhkm67pfxm3pg7f8zdsj","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Zoé","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Bob","refus":false,"defi":null}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"8875c89248b0407a9c760e4e1e93adec5a01ab63ead77428e72628f7c5229e06","statut":"en_attente","sieges":[[1,"Zoé",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhp67td0mbtjw3w33ee7','bataille','en_cours',0,4,1,NULL,1.80000060000020790105e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001984,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"3a9d63d1371f0b28657495a87599c4d8ae0f9915b90c8fa70320b4133ae5ebcb","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["10D KD QC 2D 7S 10S 9H 5H 6S KH 10C 7C 7D 6D JS KS 4C AC JH 4H 3D 5C 4S QS 6H 8C",""],["QH 2H AD QD 3S JD 9C 10H 9S 8H AS 7H 2S 6C AH 5D 3C 3H KC 9D 4D JC 5S 8D 8S 2C",""]],"prets":[1,0],"repere":[0,"adc27a956da776bd4eb4354c68/c2ec3b9a98e726e533d94b5882"],"periode":null,"dernier_pli":null}}}','classique',4,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhpj9js3q1mkw437ag9j','mastermind','en_cours',0,10,1,NULL,1.80000060000022697442e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":true,"profil":null,"elimine":false},{"siege":3,"nom":"Carol","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002098,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"27e80c738a55a1019f334ea6d276efae8f7838fc0f95efa70954da121841d373","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,true],[3,"Carol",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":2,"plateaux":["2624 1122:11","3252","5615"],"brouillon":"","plans":[]}}}','classique',8,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhq59k0saz99dfqew9vt','mastermind','en_cours',0,10,2,NULL,1.80000060000023651123e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"knuth","bot":"knuth","abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":true,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000229,"entrainement":true,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"b1ddda5370fbc1665ae4ee2758f2a314a161e4a76a5e8b560725c78488365220","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"knuth","knuth",false]],"fin":null,"state":{"secrets":["3456","6543"],"tour":2,"courant":0,"plateaux":["3456 1122:00","6543 1122:00"],"brouillon":"","plans":[[2,"1122 3345"]]}}}','classique',2,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhqe3babje4j19zvjrvd','bataille','en_cours',0,4,2,NULL,1.80000060000024414063e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"auto","bot":"auto","abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002384,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"ffd1f1100ba0557a72e314b178a58f14d16530090824c77e2ea5ea2fa65566cd","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"auto","auto",false]],"fin":null,"state":{"donne":[],"mains":[["QD 3H 9H 2H 5C 6C JD 8S 4H 3D 4S KH JH 8D AC 10S 6D 9C KD 5D 10D 9S QS KS QC",""],["7D 10C 10H KC 7H AS 7C 3S 6S 2D QH 6H AD 2S 8C 7S 5S AH 4C JS 5H 8H 3C JC 9D 4D 2C",""]],"prets":[0,0],"repere":[1,"c39256b8434db8ea69d5a9cdc/7aad7e7362c6e2875e4b583b942"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["2C"],["4D"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}','classique',2,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhqpzvnzn7m5k7jn9chm','mastermind','en_attente',0,2,0,NULL,1.80000060000025177003e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000246,"version":2,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"72b6e49aba019bc0048aabaa7e82461d23ec8940f9dd93605faabed6db0f43c6","statut":"en_attente","sieges":[[1,"Lou",null,false],[2,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,1.80000420000025176999e+09,NULL);
INSERT INTO "parties" VALUES('1k52x65qhqy4w54xc5y3b5f541f','mastermind','en_cours',0,5,1,NULL,1.80000060000026321409e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"ハル","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002537,"version":5,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"056d23beeaac626a2fd8641c9d462e6b279c84af823907151ea63d70d69895e8","statut":"en_cours","sieges":[[1,"Lou",null,false],[2,"Léa",null,false],[3,"ハル",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["6415","2332","6513"],"brouillon":"","plans":[]}}}','classique',2,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhtsr9m5ktjqrt46p5cg','bataille','en_cours',0,3,1,NULL,1.80000060000035095207e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"ハル","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0003452,"version":3,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"7601b6c939b2feaaa668a8faf269e80a3d6962f1b24809fe623718c5491f63e7","statut":"en_cours","sieges":[[1,"ハル",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["JC KC 3S 3C 9C 2C 3D 6H 5C 6S 2H JD QH 2S 9H 3H 7H KH 10D KD 8C KS 8H 7C QC 6D",""],["8D 2D 6C JH 10H QS 7D 9S 10C 5S 5D JS 10S 4C AD 4S AH AC 8S 9D 4D 7S AS QD 4H 5H",""]],"prets":[0,0],"repere":[0,"bd339236562bc2937dad8d87c6/826bac79a55ba4e4ee8947ec45"],"periode":null,"dernier_pli":null}}}','classique',6,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjt9kyc0tw1bcv6gxbje','bataille','en_attente',0,1,0,NULL,1.80000060000041770934e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Léa","refus":false}]}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0004177,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhv1mc7nheqfcaq470zs","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Lou","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Léa","refus":false,"defi":null}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"6cdbc9cb9715afdc13dbe6a9e95a29dc38ef74205a9a63b86e2c60600334fa79","statut":"en_attente","sieges":[[1,"Lou",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhx8dtq2709zhyegqrtm','allumettes','en_cours',0,4,2,NULL,1.80000060000052261345e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004234,"version":4,"shape":"d3b942465f80","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","2":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"f346296049133d0ade8c70c1e478145c6dafaec01a76093eb2eb71639f64900d","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":null,"state":{"attendus":[2],"tour":2,"coups":1,"jeu":{"reste":5}}}}','classique',4,NULL,'d3b942465f80');
INSERT INTO "parties" VALUES('1k52x65qhxfvj5bv8rckwj0701c','encheres','en_attente',1,1,0,NULL,1.80000060000043296806e+09,'{"regles":{"nom":"classique","nb_sieges":2},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000431,"publique":true,"version":1,"shape":"f5de7f4143f8","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":2},"graine":"22b9b8cc7602a802471cbc1287d74c020032d2bdffd2177dc184c7ed714d34f6","statut":"en_attente","sieges":[[1,"Inès",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{},"migrations":[]}}}','classique',0,1.80000420000043296819e+09,'f5de7f4143f8');
INSERT INTO "parties" VALUES('1k52x65qhxk9sv415k4arqgjjg9','encheres','en_cours',0,12,2,NULL,1.80000060000054740907e+09,'{"regles":{"nom":"classique","nb_sieges":4},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"avide","bot":"avide","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"avide 2","bot":"avide","abandon":false,"profil":null,"elimine":false},{"siege":4,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004349,"version":12,"shape":"f5de7f4143f8","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","4":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","4":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":4},"graine":"6073ae060814fd2134dee7d138d612a48e2f69e135c8cf45375e215d78887f82","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"avide","avide",false],[3,"avide 2","avide",false],[4,"Omar",null,false]],"fin":null,"state":{"attendus":[4],"tour":2,"coups":7,"jeu":{"lots":[2,4,3],"mains":{"1":[109,124],"2":[104,120],"3":[116,128],"4":[122,125,137]},"mises":{"2":132,"3":138,"1":107},"dernieres_mises":{"2":103,"3":105,"1":102,"4":111},"points":{"1":0,"2":0,"3":0,"4":1}}}}}','classique',16,NULL,'f5de7f4143f8');
INSERT INTO "parties" VALUES('1k52x65qhy2nk507qhkc58rkbxt','puissance4','en_cours',0,7,5,NULL,1.8000006000005645752e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"prudent","bot":"prudent","abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"puissance4","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004501,"version":7,"shape":"2d18c5c7ea15","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"02e2d71db61d6e0e3352394315baa3cb0d462f3554cbbdbb090deab1e70a8779","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"prudent","prudent",false]],"fin":null,"state":{"attendus":[1],"tour":5,"coups":4,"jeu":{"colonnes":[[1,2,1,2],[],[],[],[],[],[]]}}}}','classique',2,NULL,'2d18c5c7ea15');
INSERT INTO "parties" VALUES('1k52x65qhyqcrzce1t86stqdxmk','chasse','en_cours',0,4,2,NULL,1.80000060000056838994e+09,'{"regles":{"nom":"classique","terrain":"foret","sondes":true},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"chasse","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000471,"version":4,"shape":"bfbbec66a563","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","2":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique","terrain":"foret","sondes":true},"graine":"53645b595c60ccc6cc9bce2b0445bfa7a330f1b2ecde9f22d69e31f2c8fadd84","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":null,"state":{"attendus":[2],"tour":2,"coups":1,"jeu":{"tresor":{"metal":"argent","case":0},"trous":[],"butin":null,"distances":{"1":0.5}}}}}','classique',4,NULL,'bfbbec66a563');
INSERT INTO "parties" VALUES('1k52x65qhyzc1drj7jj7jahsjnx','whist','en_cours',0,13,7,NULL,1.80000060000063133239e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"simple","bot":"simple","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"hasard","bot":"hasard","abandon":false,"profil":null,"elimine":false},{"siege":4,"nom":"Omar","bot":"simple","abandon":true,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"whist","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004787,"version":13,"shape":"e93708c18c19","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","4":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","4":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"855f04569cd86a0e23d973102d767a301d6a64ea942246d00c08427794d8d1c5","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"simple","simple",false],[3,"hasard","hasard",false],[4,"Omar","simple",true]],"fin":null,"state":{"attendus":[1],"tour":7,"coups":6,"jeu":{"mains":{"1":["4H","6H","10H","AH","2D","3D","4D","7D","9D","5C","8C","QC"],"2":["6S","7S","2H","7H","9H","JH","QD","6C","7C","9C","10C","KC"],"3":["2S","JS","KS","8H","QH","KH","AD","2C","4C","JC","AC"],"4":["8S","QS","3H","5H","5D","6D","8D","10D","JD","KD","3C"]},"atout":"10D","pli":{"3":"3S","4":"5S"},"dernier_pli":{"1":"9S","2":"10S","3":"AS","4":"4S"},"plis":{"1 and 3":1,"2 and 4":0}},"sorties":[[4]]}}}','classique',2,NULL,'e93708c18c19');
INSERT INTO "parties" VALUES('1k52x65qhzedhbxr18h5zvv7q88','grande_bataille','en_cours',0,10,2,NULL,1.80000060000063514704e+09,'{"regles":{"nom":"classique","nb_sieges":4,"plis_max":20},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"automate","bot":"automate","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"Omar","bot":null,"abandon":true,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":true}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}','{"format":1,"jeu":"grande_bataille","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000494,"version":10,"shape":"95cb9e94e350","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","3":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","3":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":4,"plis_max":20},"graine":"04adede6c8e4fa35124215d02aad7e1f54051c5718355b44e81a3606d31b74d6","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"automate","automate",false],[3,"Omar",null,true]],"fin":null,"state":{"attendus":[1],"tour":2,"coups":4,"jeu":{"mains":{"1":["JC","9H","QS","10D","JS","8S","AH","QC","8D","9D","8H","KC","9S","9C"],"2":["10H","KS","7S","10C","KD","7C","QH","7H"],"3":[]},"retournees":{"2":"KH"},"dernier_pli":{"2":"9D","1":"KC","3":"9C"},"enjeu":["8C","AS","7D","10S","AC","JD","QD","AD","JH"],"plis":1},"elimines":[3],"sorties":[[3]]}}}','classique',2,NULL,'95cb9e94e350');
INSERT INTO "parties" VALUES('1k52x65qhzp0aw0vvw55t87vzrn','espion','en_cours',0,8,3,NULL,1.80000060000062751764e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"hasard","bot":"hasard","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}','{"format":1,"jeu":"espion","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0005016,"version":8,"shape":"ed2807f4229c","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","3":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","3":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"98fcc86a9cc9b598194300805c479505659e86def103ac7d724920fb97f7192c","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"hasard","hasard",false],[3,"Omar",null,false]],"fin":null,"state":{"attendus":[3],"tour":3,"coups":3,"jeu":{"roles":{"1":"agent","2":"agent","3":"espion"},"agents":{"1":{"missions":1},"2":{"missions":0},"3":{"missions":0}},"chef":{"missions":1},"prime":"1/3","nuit":true},"secret":true,"liens":[[["agents",0],["chef"]]],"migrations":["en_prime"]}}}','classique',9,NULL,'ed2807f4229c');
INSERT INTO "parties" VALUES('1k52x65qjmssm7w8r3wmwgpca2e','mastermind','en_attente',0,1,0,NULL,1.80000060000117874138e+09,'{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qjejhtjm5dtxjyg6nryd","elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000600.0011768,"delai":3600,"version":1,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52x65qjejhtjm5dtxjyg6nryd"}},"partie":{"format":2,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"cf887922bc4b0b173b9621ef7354e8643d85fbf0f0f29b72b5b78c7285af9292","statut":"en_attente","sieges":[[1,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"choix":[[2,"3632"]],"arrivees":1,"brouillon":"","plans":[]}}}','duel',0,1.80000420000117874142e+09,NULL);
INSERT INTO "parties" VALUES('1k52x65qjmxrzzf8eedw46zd07c','mastermind','en_cours',0,7,1,1800004200.001,1.80000060000120544433e+09,'{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qjejhtjm5dtxjyg6nryd","elimine":false},{"siege":2,"nom":"ハル","bot":null,"abandon":false,"profil":"1k52x65qjemv6gb1g61ydcg12gv","elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000600.0011806,"delai":3600,"version":7,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f","2":"e3ea7aa554d76bdf7ebfde6c22a3ec06"},"profils":{"1":"1k52x65qjejhtjm5dtxjyg6nryd","2":"1k52x65qjemv6gb1g61ydcg12gv"}},"partie":{"format":2,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"c58663c6f5067ef121c24383346f7389fce94e834b4f37dac7597f56a4b1e823","statut":"en_cours","sieges":[[1,"Léa",null,false],[2,"ハル",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3456 1122:00","3632"],"choix":[[2,"3632"],[1,"3456"]],"arrivees":2,"brouillon":"","plans":[]}}}','duel',4,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjt1rfnfjnkjtxzg4z0q','mastermind','en_cours',0,6,2,1800004200.001,1.80000060000134849552e+09,'{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null,"concours":"1k52x65qjrbx8kasa9ytsd83a7g"}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000600.0013447,"delai":3600,"version":6,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52x65qjrbx8kasa9ytsd83a7g","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800605400.001}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"5194b7751b14ee4331a08d0fa83c5bb7413a7c6631dc526ae64404857e0772b7","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["5621 1111:10"],"brouillon":"","plans":[]}}}','solo',2,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjxsz62hyz4p4mv1qy3t','mastermind','en_cours',0,6,2,1800004200.001,1.80000060000146865852e+09,'{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null,"concours":"1k52x65qjwbksmz2xm8nrtazyxs"}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000600.0014648,"delai":3600,"version":6,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52x65qjwbksmz2xm8nrtazyxs","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800605400.001}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"3c1c6b2dbf0e803dd38e9db61ca3a4787574553dd3478195af3313ec1c79fc16","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["4612 1111:10"],"brouillon":"","plans":[]}}}','solo',2,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhyj00z5h0gry98xcgb9','puissance4','terminee',0,23,19,NULL,1.80000060000080299386e+09,'zeLudQOgfwxcvBELSPzexiLjwUDLMNjWqMDMtzKgwMzG0NCuqrDBOtkjLK7QwSgOakJqTmQtO2WBt2ILdM+/wimKS7TLJSi8sBPrXMKs8L8Og0KgM0y7iIykxJzMdGur44wjUcMhLh+RDUKYD5aPUwtLMAlAgQ9IV3kg0M8AWhUbmugaGuoamIQYWVoagqIzCiEsd1HZYLQBPu52Z','zeLudQOgflZZfbsIwDMavgnhGk+MmjnOEPe0A0x7c/IEx1lEKgz1wn91jF1taKkoFQpvUqE2UOpb1fb/4hr/Wu5xr3hP12F9XjmrjAgE85Jcmo895EFwYC4vZdP+xy24d/5LPaxbSgQSDYm+8jaLM9LYRGZKD6MSRBQaLIuBYabEekg8u9EYVKUoh9NFFTk6z0ckjMijEQKj99HjV0Kg3gwcy9eJAWjnafB0Kz6mqGVMfdNihl/O6zhVUy321gBo/u3inJmgo2+Qs7Qm1Jb/fHv2fLJcsSGJiaZyyZdRU+ijgGZ0JSpPXFgMHSmiYHVrDqYSSdBGBCApk65P9C0ue3mVzCY4TSh6rn+9mtDygRFav816is07Fg+qf23mW8ktPpYExst3GKuxGkFGuw8y6OX12Am37yFV7xfX54awfOe7dWR79k2+W4/EX9yXm9A==','classique',0,NULL,'2d18c5c7ea15');
INSERT INTO "parties" VALUES('1k52x65qhz659n65q5z8skb2jzq','whist','terminee',0,56,40,NULL,1.80000060000092315668e+09,'zeLudQOgfwxcvBELSM+/wimLiAkTJMNvUqMLMtDCjwiQrvbAQ6AjDrPK8DINCozKgCak5mbngpA3Whi3cwRV/KswyBBdfDOAx1xjVXAUjqplsAjPZPzexiOTAMTMxtDQrqqwwTrZIyyu0MErDDBzik1VxakEJqFlQjJqojHRM0EtaY5ChwCoeXHiA5cGCQNHUwtLMAlihYgwuQ0xiyU2GRua6Boa6hqYhBhZWhqDkGIWZHgEMXtfD','zeLudQOgfnVZLTsMwEL1K1QOg8Xjiz7KiCz4LhLrsyk5sShEVIQWKqt6He3AxZpxWbaFIiCiaOOP5WPN5nhP99Ta775a/tlYIOgaDdfLJZU+uolwjOlCIjUGqT7WeHAAMwBl/yBk6aLuK09nNQsGT5LUFVyt+/fB0P/7BO7GYg+wh+eANGwSLIYB3ioKtIdeNb4abH3ONeqhwZap2tqL5XdtymNT8bTGDFl+3RvcShpQ3z+8rXbu8aB3m/+DDYUd70yRFRkcdKmUskaGUvPcpW+ciIRkXs2rAY2MjQRVR28bEiFXADDH9BREuF58f3WH/94hQRqpeuF/s9vSONcATu5zDm8fwfGRvDyVdelrKRML+2Afxxr7spz2Hj6RZY1q+vdQR4oTlMi2alyPIISig89T1y1Ku690gVdI4HV7JhXsrZHQuQITCNPJvhVwXpi7MC2EKUVC4VPTHIiVkxHMRJymwb4mrE8kyZa0338autRgcVpNdoYCoS1HdjrcXiJ+UkpOIyEEHjBsD1uEYY1mzmt3I8wXSdgit','classique',0,NULL,'e93708c18c19');
INSERT INTO "parties" VALUES('1k52x65qhzxwamt0xxvpxyvggzz','espion','terminee',0,15,6,NULL,1.80000060000096511834e+09,'zeLudQOgfwxcvBELSM+/wimLiAkTJMNvUqMLMtDCjwiQrvbAQ6AjDrPK8DINCozKgCak5mbngpA3Whi3cgbkyEVzNgi1DcPHFAB5zjWHm+ucmFpHsBTMTQ0uzosoK42SLtLxCC6M0ZC+AkyDxcZ8GLoiR4xxY7qHEujHIMGD9C83ZQFmgEFAstbA0syAVVZTM9GFkrmtgqGtoGmJgYWUISid6BgaGwEQThZleAJvJtx4=','zeLudQOgfnVZJcsIwEPyLz1Qij/Yn5MQDfJK1gAkYDE5CKuX/5B/5WEYyDqLwgcpJqvFomVF3u2f45U+HJrmOeW4ZQ2sjwHrtVdBMcRYsgCIlgBPA7Bz34g2IIOQJB040zXhXcoTZ2iRB8Q73kYEBaFvME/KB0ymmKRI08dpoIQluCcYQrUpmpCXBOu2K4c7YlK8czoJ36zPbrLoO+1RuPto16eD9suk1Q7BSi+PnmVoV2k5B+I9A5JQWAQTjRHFbSy2cA10bKWoaQGoJNTBDuQaPBUPptAqOOYOVSemtlE6RRyThpf35PuUCMEoC9tckBzNNpm/4SsudOd6suKpFHBZJpRcZpqsxUlHMzOa5lJi+9617u9ESkcTkMLI7oRD1Yr/Nnn0V4T6K8TSnV6xiK1N0yv8qdsi3JmkCHdKyPESGtPo2hDGkRbhfnJx8fP5nkMm2Nv2f0vhtE3sdi6GxyH1EQGp47ECxbfzo8arpftHSVeNBqS27BjHQNxdXgXAfT8Nf3/ALfcIbxw==','classique',0,NULL,'ed2807f4229c');
INSERT INTO "parties" VALUES('1k52x65qj050srqwzg7zbp0mcs9','chasse','terminee',0,5,1,NULL,1.80000060000097656257e+09,'zeLudQOgfwx8vwNQFsgxcn4AqQmCKyM9LAakGW0wgqD3zDq8oJi7ElAyzTY0qzEwLMypMstILC4GuNMwqz8swKDQqA5qQmpOZC077UGsxI6YktaQUZhWMgy96MMwkPrqIiilQ8yEvHZIbQVkPlJtSC0szC0CBB0ldZEWlkbmugaGuoWmIgYWVIShK9QwMDIHxG4UZtQBdxJ4P','zeLudQOgfnZZLTsMwEIbv0jVC9vgR5wicocrCjzFpgbQhDnTT+3APLobHaZUgUoFYWbaszDjzfzP/Cl++pSZxky1rhbMaPNZoYi2NktEDGMYBggbp19ijDJhm7D4vilcL7FQWWWtLO3HROfRaW6XFZh3HX2Off/gV/qTgpFXfnuT+se/z8/n+vWtZD2//ozoTRwUoM5bMQX7AoQt0uxRjCWotrGISoRJRBhM1RuOEtOiQgTQIWAnObWWUVg4rBBYD15zXRllpTWX+AvpD9/kxLLGeQE+Yxs11mc5n0heQ3y0EuaV9VllzaRgz/jYl7ML4jf/Jsx6HWTl5MGTFH4pgXjBZsoaH12KuBppM+ddQ5EvmrJiOMVFKN++HHdkMX2pB1Xre4WSattdY5GCmrzRNHhjnL3EB4x4=','classique',0,NULL,'bfbbec66a563');
INSERT INTO "parties" VALUES('1k52x65qjfbrwgdqr1bgmt4ktqz','mastermind','terminee',0,9,1,NULL,1.80000060000101661673e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWpiVmpVRkpVrmlJSkVWZbpZXVAkqEVJzMnPB+QSsDVskPm7uf9y8GodlyI0eFLtyy8zSkwzTzQwrU5LTDY3SyzDtIj7KEU07fNENaoPkpRfD3JhaWJpZkFoMS514k4KZAbaEYGSua2Coa2gaYmBhZQhKEHoGBobA1BGFkTB0UBt1tQDNVrnG','zeLudQOgfxZZNTsMwEIWvEnWN0MzYfo45A1dg4b8EBRVEVUq76KoH4ByIY3CUXoQkjdqIlL8VW8vzNBr7ffP+4K+JozpdAtElERMpdewDNDKWu5g9Pzy1Yp8qzhtOghUVneMsHkmQPDldIpQqQpGrBkNmlb313hidLEKqbA5VyogiXuVImG0nwYXvjKxhHpvc3C6buUnLdbOpcb/YpEH0dGO+Qh24Bm9SrFnqVa93CDun8RTHL1ygG+03MejmLD/kf/jRPkHVzjkwpIpwrD1ly0FcNE7gIltoZ1F6MqVTGoKcXYnEQDRk8Rv+XL+/+jFsDvjZ7172u7fhvGtrhJ9j2v0ZPfw1e8QoU7AofcXc9qS1yARHfUW/xtsNs/0AP2bwTQ==','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjg6wcm9zkr9h4xg9498','mastermind','terminee',0,9,1,NULL,1.80000060000104331967e+09,'zeLudQOgfGzTx8ri5/3Hzahzhi9wSAao1zDY1qjAzLcxKzS0zS08yTDczrExJTjc0Si8DGpCak5kLzijgwMEWiz6HVyYSF5NIVmVllGTlmqaUVGRVppvlFVWmYFpFfJQjmnZI0W2EVgKCjANWvMUwR6YWlmYWpBbDUifepGBmgC0hGJnrGhjqGpqGGFhYGYIShJ6BgSEwdURhJAwd1EZdLQDjA7nG','zeLudQOgfxZZNTsMwEIWvEnWN0Nhjj23OwBVYjP+CggqiKqVZdNUDcA7EMThKL4KTRmlEyt8KySvLfhqN5n3z/uCvmaM6XSCASwABOFZBMLGVu1g8PzwVqU/vz9stYWLDrLWKhnzMJvkcEwUpGVMAGuwovZEYnBNJMkVJkcEpS95iIASXF7tZbBF3Wm5JPzZpuaHai5pEG0MtZL0ZRE8vmtt1s9RxvW3amu5Xbez1jlHn1JxqHOCKusZ+E4JuztJD/g892CaryAchXKbStJCySszKsFFoEZ3h0nS2ttyaEDxjOSlHpb32FuJv6HPYvxz2bwNsugKO9Ll+f+UpgSbwGbNumfIfwCO+Jg+i0pWQqK5AlppIIM1g1P/ol3jZL7sPBAfzCA==','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjh1qcv3bmn4yf67ahqk','mastermind','terminee',0,9,1,NULL,1800000600.00107,'zeLudQOgfGzTx4nN4ZSKO0EVuhwBVGmabGlWYmRZmpWZllGTlmqaUVGRVppvlFVWCCoTUnMxccDYBBw22OHzc3P+4eTVxMYlkWW6ZWXqSYbqZYWVKcrqhUXoZpmXERzmiaYcU3UZoJSDIOGDFWwxzZGphaWZBajEsdeJNCmYG2BKCkbmugaGuoWmIgYWVIShB6BkYGAJTRxRGwtBBbdTVAgDT3rnG','zeLudQOgfxZZLTsMwEIavEnWN0Dzssc0ZuAILP4OCCqIqpV101QNwDsQxOEovQpJGbUTKa8Xe83tkz//N/wd/TRzV6YIAXAIgaDHHPgRGxnIXs+eHp1bsU8V5w1EwxNE5zOQlkSQPTlkJlqMwuDIYMnP2xnutVTISUjE5lJQlEnnOEWS2nQQXvNO0Fv3Y5OZ22cx1Wq6bTS33i00aRE8n5iupA9aCmxRrpHrV6x3Czul5quMIV9I97Tcx6OYsP+h/+BE5ZmJnbBRVfChF2ZB81F6RtkaUpgKIOkWbvUMIEaxRXNoPEMMZ/W/4c/3+6gfYdNcf6LPfvex3b2MGjfBzTLvtnP+AHvyaPcxKVUisrhDbnoRZT3DUV/RrvN0w2w8L6/Ig','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjhvasdc7ab7kkem2x9w','mastermind','terminee',0,9,1,NULL,1.80000060000109672539e+09,'zeLudQOgfGzTx8rhpzeOm9TjCF7klAlRrmG1qVGFmWpiVWlCYaGCWbpRSVZCSXpGVbA6qbFNzMnPBGQUcONhi0efwykTiYhLJqqyMkqxc05SSiqzKdLO8osoUTKuIj3JE0w4puo3QSkCQccCKtxjmyNTC0syC1GJY6sSbFMwMsCUEI3NdA0NdQ9MQAwsrQ1CC0DMwMASmjiiMhKGD2qirBQDFY7pm','zeLudQOgfxZZNTgMxDIWvUnWNkO3YTsIZuAKLZJIMGgS0UMQUqZveBgmJQ3CUXoRpO2pHtPyturefLMvv8/uHvw4ctdYFBTgHQHCGd3MoDIzlz8bP90+d2JeO44bzMZoSlX02KJizLZEhlSIgjOpTb0iKlkzlPWYKmkhTAM9OozOVGvBlvDgILngj1KpMmzyZBtCa0ssk1W1T2cdedF/RXM+aW0mztpnXevcwTxu9bdjZr2e0O+GRrlf7Qwy6OsoPOg0/NBSF4hgdBxDrPUUVTphsougKF/RUEZOIqDeZMEeCnIqt0Kmz/Bf+rJZvq+V7j5v1AFv+XH68hiGDBvjZpd3uzn9BD37PHkKREZLhC6BuJiY0BzjadGzeePdhFp8exvDE','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjjpx27p4xz14n8wqq3y','mastermind','terminee',0,9,1,NULL,1.80000060000112342833e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWpiVmpVRkpVrmlJSkVWZbpZXVAkqEVJzMnPB+QSsDVskBoAyMg67kNs8KFZVVmSZmOamWiabFaRWZCSlpmNaRXyMI1p2+GIb1ATJSy+GuTG1sDSzILUYljjxpgQzA2zpwMhc18BQ19A0xMDCyhCUHvQMDAyBiSMKI13ooLbpagGLVbhD','zeLudQOgfxZZJbsMwDEWvEmRdFCRFUlLP0EUv0IUmJ3CRTkhRe5ED9Ry9WG3HcIw6nVZdaCNQHwSh//j/4K+Fo3pdUIBLAESculCY2cpfrF8fXjqpT/Xn7UbRkkneY6GgmTQH8Ow0OpPUgK9GOwZX2EkuRYNwZUPKamz0AKlQYqT1YRFb8E6oUXmqS73d1zvJ+6ZuN3r/3OZR9FTRNjXLrvikj6XZxrIZ9I5R5zSc1fSBV9oP9psQdHuWHvQ/9MCKc0aDEq1P0bAxEQVySbY7Ckm8iPOgVXKBbSXFRcEi2RAFlyr3G/pcv7+FOWqO8LnpRzBe913N2DNF3Z+5g1+Dh5VwhWT4CkzXEhPxgkXDi2GHd+vl8AEIVu9y','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjkkrzp48bdhm47zy6kk','mastermind','terminee',0,9,1,NULL,1.80000060000115203861e+09,'zeLudQOgfGzTx8ri5/3HzauLCV8kw29Sowsy0MCs1t8wsPckw3cywMiU53dAovQxoQmpOZi44p4C1YYvGx01rHjetx2EZcrMHxa6CwkQDs3SjlKqClPSKrGTzYky7iI90ROMOX4SDWiF56cUwN6YWlmYWpBbD0ifexGBmgC0pGJnrGhjqGpqGGFhYGYKShJ6BgSEwfURhJA0d1GZdLQBpIbs8','zeLudQOgfxZZLTgMxDIavMuoaITsPZ8JdWMRxMlIRohWiFKRu2gNwEJA41FyEzHQ0HTHltWKTRRL/iuz8n/0Hf80c1ekCAVwCIOraje8gmBjLXywe7x6K2KeI84ZLOgUXgrVGHLFklzhLoqhU0CkCDYb0zDozGZ80WkzJZTYgOVuwBsnLYjcbXPDGqi3Z9TLdbqhhbAifJDaoms0gerqxWgegRsnzSprtMrr7Xu847JzSU41fuKIutd+MQddn+aH+hx+cHAQP1mXNdUlgEhTUOtegQjlJwqVGbCXEug7eqBBdqAvGmUGi0/43/GkPL+3hdYqbI4Da/Vu7fx/2u4dNADTOuz/DB7+mj1LaVFiWK90VhQzRDEh9RN/IS4/ZfQDM9fUF','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjmfa345qx5rq8v42506','mastermind','terminee',0,6,1,NULL,1.80000060000117492672e+09,'zeLudQOgfGzTx4pd/eCVxoatkmG1qVGFmWpiVWl5gmpyVUWFpbmycbFJuUmUGNCE1JzMXnE/A2rBF4oMlUx8sbXywZN2DJZtwWInc9EGxscjABMjKK8qryivJSjU1zcW0kfiIRzTw8EU6qCWSl14Mc2NqYWlmQWoxLI3iTRBmBtiSg5G5roGhrqFpiIGFlSEoWegZGBgC00gUZvIAAMqSt/0=','zeLudQOgfxZZRTsMwDIavMnEA5DiJk1yCOyR2IlREBxOo0yQeOAQ3KA+88MAVuEiPQttVXdkmAU+8RYrzy7Lzf/Yf/HXiqEEXCOASQClyes6DYGGsvl/N+rEXO3px3nAmAmdgigVdERJrPOsQkiFPbMRPhkycQo4lM7sSBZzyPiY2TKCEbRhmwPHiom4sbsneV7m5s1xdb4PTmk1jdjSJHiI2YPpTval39UOVrb0d9fbLzqE8q/kLrwguzhIC/4cQ0tcFENlaLwKYnIBOyUcfJVDWMRBgVFkKZoWiSwbnCJ3YEryKBn9DmKv159sSJ3vAdO1L9/rcte9d+zHdDsktMDNvtT8jRi0YA98ZY4mGLEmhPsHNGDmO6X6CPH0B4wnqww==','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjn0c1g3t6fhhcft69e0','mastermind','terminee',0,9,1,NULL,1.80000060000120162958e+09,'zeLudQOgfw4wXcI1KSZQYkxgjPodXJhIXrkqG2aZGFWamhVmpWRklWbmmKSUVWZXpZnlFlaCyIDUnMxecQ8DasEXf4+b+x82rSbYst8wsPckw3cywMiU53dAovQzTMlrENqgJkpdeDHNoamFpZkFqMSxx4k0JxmYGBthSgpG5roGhrqFpiIGFlSEoRegZGBgCk0cUZsoAAGPmtKY=','zeLudQOgfpZbJTQMxFIZbiXJG6C32s50aaMLbTDIoRIzCkBxySgHUgSiDUtII4wFByIKicPHh+W0H/5//6/RFwRBH5zCTl0SSPDhlJViOwuCqU/orW4AA3AIgWqW/t+Y+uCdEdzN+Xjz1ww9qTgv0gk2KgDNnb7zXWiUjIVUmhypliUSecwQZb46MDt5rWol+bHIzXTZznZarZl3LQ7tOX01/Muad1AFrwXWKNVLdnQEGHQNjMDD/UQD/hQqqAHwmZdBKzDbFbJRlY0JkUElrb0GJQm19si5rZfqCkgWgPQeHl6Dm7v3V73PlkzS77ctu+/YrfjVq8DxrWGkZlWOiyutmYRohEk0QCobidDEreWWjclcMT9+hFAymx7ftrBsMHx0waxgz/PX9N7T5ABzK9nQ=','duel',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjnqk84jhm990paxx065','bataille','terminee',0,34,30,NULL,1.80000060000121307381e+09,'zeLudQOgfwx8v1KwVjQ0IxMy5qed2n1t7bu+57cSFspJhtqlRhZlpIbBULjLNSCpJNUsrqzSuqDQvNgaakJqTmQvOL2Bt2CIzsbQkH2YVjIMvSjHMxBHFqemJOUSVeKAyDiWGQQYCq9piuH2FpZkFqcWw9EhW5BuZ6xoY6hqahhhYWBmCEoGegYEhMEVEYSYGAKj5srM=','zeLudQOgfrZZLbhQxEIav8osDgNuPsr2M7IU1sxp5zcLth5BYIPJSIjTH4Biss4i4Qp+JakJEK4wyCLFxy+5yuWrx//W9PjFPq4uoWeN6dWPoahS1Jp2lMmyXo/RBp9S31iBIiLdCTFJYvVGe0qe1d/aZ4x9wMn008o7MZ/bpS/Nhvu40bu/V3b29Uv8m4f+JBUpsRTyLXufqqWg18fQqVg3Tm5+EdrLR3LnV6sckLUmhlbZTsd7Vxh2RGEX7vzGB5evyuHxbvi8PW90/OUG5uf705vnzdP7bCjYO/dOI359DGJMgMy4iJpFAGTrhIkAlOF4jVIAM2HNQ4ogIijABOmKfQQE2gNYfGS7CJvgEk6E4TYCJz3h04MCIXYLNOHAQv7deCthFaN5k7AIOGZ7TBriEQ4TL2PMdPuQK4kvA8vYFYk1sLrNqvhjXrCvG21ka2Qvprpx616WspBtRdUZzWLWzrb6XWZ8Dsy+/TFOJLYtxRWtjPrwGYPI8gHFWuU7L4/EHDpgkUQ==','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjpj374mrjxzga0ybm3t','mastermind','terminee',0,8,2,NULL,1.80000060000124168391e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwqzUrIySrFzTlJKKrMp0s7yiSlBhkJqTmQvOImBtNIgBkInAqrAY5s7UwtLMgtRiWHrBGznGZgYG2CLHyFzXwFDX0DTEwMLKEBRJegYGhsAYi8KILB3kBhQ8JPKqTE0qk43MygxTTDIyElPMLZRqAcbpnFg=','zeLudQOgfrZZtTsMwDIavMnEA5K+4yc7AJdI4oSpiCLTBirQDcQ4uRlqkqaX7MRD5l8i2bEXv4/cX+lopaqwLCnALgMRyboPr20xZVXlvT4da7UfKZcVR2xCnEDBTVCO1CEG8tp6TMoRyc1pZEnxwdFT33Oe+2/ePzvbHfrjX3ctgY/Ql+3FO2b07GRLpK5p0XbTGX+tMojoQCoWLhVgwsSHH0GQXMFn0tnAu4+QKTr4nv0wTWtNk8jhLeeA/ggQd2/gliFob5wgcc8g+tyqNGXkx0wJQ2hqErokqGKHxScS7EnK6BkR3nx9xTp2/A4dmxIElcRwxbrCeLcJmvGwFVhSaUqbtXRfL6Qsrh+p0','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjqbg9btzb6f3e9xg4a8','mastermind','terminee',0,5,1,NULL,1.8000006000012626647e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrj/jwBYZETmYuOEOAZWkQ3iATgRVfMdzCwtLMgtRiWOrAGxXGZgYG2KLCyFzXwFDX0DTEwMLKEBQlegYGhsD4icKIGh3k5pJhtqlRhZlpYVZelalJZbKRWZlhiklGRmKKuYVSLQAOTJZx','zeLudQOgfrZZRSgQxDIavsvgsS9ImaeMdvIBvbTNlUdjFB10VPJDn8GLbjiAzzrCs4ksfSpMmkP/L/wt9LRTV84IAbAHQcdTvOny7nEiLr6+Oh6eW7kfMuuRESJ1RNkAArV4ELQsMWiLXQNzwvuoo8IHdi/Dj/f6N6bU4eUaj3S5ZiBOz4c6ZjSQM5Nqf1TRVLN7QJw0DKxZL0WZmpPciwPTVyzog3BIQo22ZTzz+IxsCm2tFJTWEktuAWomYS0ZVGFJkj973yhNCLjFmKanCwCaBKxPpJWy5O3x+bG57s/spT/6OEpywBOYsESd+048bggVXxqfjPm6r4v0EPfjcxQ==','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjqm4navv0qmjmsjw1k8','mastermind','terminee',0,8,2,NULL,1.80000060000128746032e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdEYJKpOZm54PwADgNcwY1Z+kDCCl/JAzIKWOEVw20qLM0sSC2GpQq8UWBsZmCALQqMzHUNDHUNTUMMLKwMQVGhZ2BgCIyXKIwo0UFuJhlmmxpVmJkWZuVVmZpUJhuZlRmmmGRkJKaYWyjVAgCqXpLz','zeLudQOgfrZZfSgQxDMavsgcQSdIk03oHL6BPbdOyKOzig64KHshzeDEzs6IzzoIK9qGFNv0TyPfr9wd9rRQ1ngsKcA6ApJE/3xF8ciYtl95hf+/HfdtzWnKqnMi4GCBA6kEVrSi0VKP0gcXxftJR4K3Qo8rdze5Z+KmSPqDxdpttiDOzQV9mg1ZmI6sAk9/ZLeWONRiGnIYmCavlaAszMuaiIHzM5TQgaA2IybYsKx7/kQ3aS5FAnLq0gVFr8xGr+xqAFgM3bckYssfEgQupZV8s3imm1Ok3bLnav71uLsdkdx88GV8xI8mxDM6uf0IIzRgCS4ZIYNygtwuEFU+m0Okf9i/i5R2YcNo+','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjry3vmsa9we0f6cy44y','mastermind','terminee',0,8,2,NULL,1.80000060000131797792e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwqzUrIySrFzTlJKKrMp0s7yiSlBhkJqTmQvOImBtNIgBkInAqrAY5s7UwtLMgtRiWHrBGznGZgYG2CLHyFzXwFDX0DTEwMLKEBRJegYGhsAYi8KILB3kBhQ8JIqSKiyyE4sTLStLilMsjBPN05VqAdA3nQs=','zeLudQOgfrZZRTsMwDIavMnEAZMeJk+wMXMKJm6FOgNiKaB92IM7BxUiLNLW0DwORt0SxFVv5P/+/0NdKUWNeYIB7ACQEur6D6uFMWlV67y9vNd2PmG3JmeQN5RixMcJqWAWiDZwCZSaI5e6y8iR4dKZn99o27WPXPjnt+nY48PNp0PH2lv+4hpxSH45yljh0Zw0k/nCrNRF2YE0sVDRKwUyKJNE3LmJWCbqwLmPlDM5+V76NE7PGyWRylvrAfyQJoI2AXEL9yUwaYmZfey4M0SmHbJNPUsgkIkDjUypKBpNXy0CQ5BYSPXx+yBw7fyeOmSEHlshxiLzDuvYGduNmb2GFoSlkGt91sly+AF5366Q=','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjsqzz918q2j31j5khs9','mastermind','terminee',0,5,1,NULL,1.80000060000133895871e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrj/jwBYZETmYuOEOAZWkQ3iATgRVfMdzCwtLMgtRiWOrAGxXGZgYG2KLCyFzXwFDX0DTEwMLKEBQlegYGhsD4icKIGh3k5pJhtqlRhZlpYVZRUoVFdmJxomVlSXGKhXGiebpSLQAXmpck','zeLudQOgfrZZNSgQxEIWvMrgWqUr9JPEOXsBdkuoSHHDQGXFceCDP4cVMtyDd9iAqbrIISSUv5H31fuGvlaPGuqAAFwBIJPh5D+qTM2vJ+dnT7rGX+7LntOVUOQfjaoAA2UkVrSoMuSXxyNLxfjJR4FbCUeX+9qEe07bsS34+7C1RiTezsBG+CxtFBTj0M91ycWxkSCXHQTI2K8kWYWTUoiD8oeU0IMIaEFNsWf54/Ec2CKFqEbXCyQy9Fq7aYCATp9QyuJfqQsZBiIGiRcFk3jz3N4b4E7Zc795eN1ej2Ls5T/6OEpyxBJYsESTejMMlw4or09KpH/dW8fIOui/dsQ==','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjttfccb48z5qn06d8ws','mastermind','terminee',0,8,2,NULL,1.8000006000013771058e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwqzUrIySrFzTlJKKrMp0s7yiSlBhkJqTmQvOImBtNIgBkInAqrAY5s7UwtLMgtRiWHrBGznGZgYG2CLHyFzXwFDX0DTEwMLKEBRJegYGhsAYi8KILB3kBhQ8JEoSzdJMjVNL0pNTTAuSMrKMKpRqAcpPnOM=','zeLudQOgfrZZfTsMwDMavMnEAZDuJG+8MXCKJk01F/FUR3cMOxDm4GEmRppb2YSDylii2bFnfz98v9LVSVMsLDHALgIbFXeow9XEmrSq996e3mu5HzLbkKHZkkghmCqzEGkCs5+hNYgNSbs4rT4L3jkZ2L33uj0P/4HQY+9OBH19P2n5v+Y9LyBC4OJOHQ1L3HI89jddak8AOLEkxRSUUTEbRBOmyE0wavC6sS+ucwdnvzrdxQmucTCZnqQ/8R5KYztaqo8RkNWlEH5xT6BKU7G3MmjC0OQj6JOyFSKCzoU4wIWeO8RoS3X1+hDl2/k4cmiEHlshBS2aH9ewRdu2yt7DC0BQyre+6Wc5fq8br9A==','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjvegqfy101a15m2db5n','mastermind','terminee',0,5,1,NULL,1.80000060000139427184e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrj/jwBYZETmYuOEOAZWkQ3iATgRVfMdzCwtLMgtRiWOrAGxXGZgYG2KLCyFzXwFDX0DTEwMLKEBQlegYGhsD4icKIGh3k5pJhtqlRhZlpYVZJolmaqXFqSXpyimlBUkaWUYVSLQARspb8','zeLudQOgfrZZNTgQhEIWvMicw9UMV4B28gDu6CjRj4mgyxtl4IM/hxYbuSUy33TFq3LDgp+AR3sf7hb9WjhrrggJcASBnkM9zcO+cWasPvB5eerkva7YtpxoyeRgcECA3VkUfFGq2JC0G6XjfTBT4IHRSed4fizbherwzl6fhfk+nWdig78JGUYFAfc/muTQ0duSSY5WM5iX5IoyMWhQkXLRsA4LWgJhiy/LF4z+yAT1FNWdSqsTgHLsaFKIimbs2izaUfouSi3gFEnRLSUs1J2Hyn7Dl9vDxvrsZxT7OefJ3lOCMJbBkSRDG3dhcB1hxZZo6/cf9q3g7A7pN3Mg=','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjvrb20c308s59j5p2dr','mastermind','terminee',0,8,2,NULL,1.80000060000141525263e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdEYJKpOZm54PwADgNcwY1Z+kDCCl/JAzIKWOEVw20qLM0sSC2GpQq8UWBsZmCALQqMzHUNDHUNTUMMLKwMQVGhZ2BgCIyXKIwo0UFuJhlmmxpVmJkWZpUkmqWZGqeWpCenmBYkZWQZVSjVAgCtxJN+','zeLudQOgfrZZfSgNBDMav0gOIJJkkuzmEF9Cn+RelglWo2BcP5Dm8WGe3RXe7Cyo4j8Mkk0C+X74/6GuhqCEvKMA1APJXEaHdTHTVdPe2e225LgLW9abKRoVTAQQwD6pYkkK13It3LI3tq3YCH4UOKi/bfVSXUPf3uchzetjSYeI06Ntp0MJpRBVgan96seiYQ8EQratimEvsy8yJDL0oCJ96WacDLekwepb5uOM/ggEyuQPnygmRq5NXFTIJJWKtqVJyiTFr78LFzLWym0UU8q7nyL8By+3u82NzMzT7dIbJUMUEI6cxuLr7iR80AQjMAaIUdIPtDCN7CZPx6biE2354PwIUZNpt','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjwt7n1ha2sva91xrq9g','mastermind','terminee',0,8,2,NULL,1.80000060000144195557e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwqzUrIySrFzTlJKKrMp0s7yiSlBhkJqTmQvOImBtNIgBkInAqrAY5s7UwtLMgtRiWHrBGznGZgYG2CLHyFzXwFDX0DTEwMLKEBRJegYGhsAYi8KILB3kBhQ8JMqTsotzq4wqci3yikoSqyoripVqAdcZngA=','zeLudQOgfrZZtTsMwDIavMnEAZDuJG+8MXMLNB6hTh9iK1k7agTgHFyMt0rTS/hiI/Eqs2IoVvY/fX+hroaixLjDAIwBaY831HaYEb6RVpHd6fS/lfuSsS47qikwQwUTKkTgqiPVcexPYgOSHy8KT4M5Rz+6tSc1L17Qudn0zPPP+MMTx9pr/uKac6t2xPVPf+v2h0/PQH++1JsoOLEk2OYpmDCaiUamSEwxRfZxZl7FzBme/O1/HCS1xMpmcuT7wH0lSoc/RCBBbInJMihawNAGULCYkKZFKciBNzpadl2CdsILWUpe/uINET58feoudvxOHbpADc+QQWt5gWVuEzXjYWlhgaEqZxneZLJcvV2XrmQ==','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjxfjq5xhzdf0dz6n2bs','mastermind','terminee',0,5,1,NULL,1.80000060000145912179e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrj/jwBYZETmYuOEOAZWkQ3iATgRVfMdzCwtLMgtRiWOrAGxXGZgYG2KLCyFzXwFDX0DTEwMLKEBQlegYGhsD4icKIGh3k5pJhtqlRhZlpYVZ5UnZxbpVRRa5FXlFJYlVlRbFSLQAefJgZ','zeLudQOgfrZZNTsQwDIWvMmKNkB3/NOEOXIBdEicLRjMjGNCUkTgQ5+BipEVCLa0QIDZZRLETW3mf3y/0tVDUkBcU4AoAWYQ+30FtcyItubw4HZ5aui8x65JT5eCMkwEChEqqaEmhhOyldiwN76uOArfiepX7u1PaHndn1+/8/uExnp/748RsuO/MRlQBdu3OaiFWzGRIMXRFAmaL3mZmZKhFQfijlnVAuCUgRtsy//H4j2wI0prVMahjoppq7LQYtP7FhF69xpJFcinRApSsVr3HQOo8FjK29BO23B7eXjc3Q7H7KU/+jhKcsATmLEGnuhmWa4YFV8aj4zxuo+LlHcCj3ug=','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qjyazpak5zavafzsc8x0','mastermind','terminee',0,5,1,NULL,1.80000060000148582456e+09,'zeLudQOgfw4wXcL2KGiWGtI2Sx839j5tXExe0SobZpkYVZqaFWam5ZWbpSYbpZoaVKcnphkbpZUATUnMyc8GZBKyNBnEAMhFYGRbD3JlaWJpZkFoMSzFkRY+Rua6Boa6haYiBhZUhKJr0DAwMgXEWhRFdOshNKIRGpVoAhReXcw==','zeLudQOgfrZY9bsMwDIWvEnhOCpImRSm3kSXaQIui6JC/IVMOkIPkWLlIbE127SEJunB6IECC7+N7wV8zRw19wQF8ACB7GplJ1tXhZ9c3+KNaNpnVFjVGEc7qmtyqNW02l4hibQlcdZ6lEPwSOjr5/bTvvesa7ByecuqQuv2gXkocBKQbwA3Kk9ljtM3ikDKKaBllmQc050FJKdMDx39EQXKsrCkEUjKufVYv6n3sLzMTS79IQ2RSaBJahsQSPHlsY6ghQAjPoOR+ud4vtzE53ocGjqgBU2ogoqyGsmWYEaRIy+ftn8L5AV+o2P0=','solo',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhh0dhxr88p22kpfzrx3','mastermind','terminee',1,16,2,NULL,1.80000060000010299677e+09,'zeLudQOgfo1W8kBotUfmHVxIfuMBgyMnMBecGsCy2qHLKT6LAQByxR0FhBmpQ5KUXw+0rLM0sSC2GJTWy4tXIXNfAUNfQNMTAwsoQFL9RKBGsZJhtalRhZlqYlW6RW5hVaWlaYF6RVZGUkppuolQLAMDxqkc=','zeLudQOgftZZNTgMxDIWvMuoBUPwTT9wlxwCxSJxJRREq3aBhwYE4BxfD00owVAOtkFhFtqLoxdH7Xv7mr0FMUaWA5AqBOWbCzDgEL3KmvOS/SUWQEK6mldCf9fQH8ulFkLnOFTxEHCXut5v0uN++aHzqx+1Y6rDh1bJtL9A32bol64cS0Bpqo0ZFrDlENScTAxNPEgf18/0x5s5vv1ukBP4XJX6FhKGwiAqTmlrfjLQN3rOUUkMMkGIAKhWJtRZNXLWG6LNqFdRSvAQyN7v3tzlRjoy53pVvzS/CzMB/ew4v+DNfKAJ0LIBrCB0TxnVAlyZ+1y6yoJcdksDUPkXR4aRDhHu6vH4Ao0Hq0Q==','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhkm67pfxm3pg7f8zdsj','bataille','terminee',1,9,3,NULL,1.8000006000001811981e+09,'zeLudQOgfwx8v1KwVjQlETFT+4ZXEBy8wIHIyc8H5ASyLLbKc8pMoMBBH/KWmJ+YQVZyBCjCU6AMZCKxHi+H2FZZmFqQWwxIbWTFrZK5rYKhraBpiYGFlCIrhKJQoVjLMNjWqMDMtzMoqTy1PLCpMrjRNKi8vqTK1KFKqBQAhLKuK','zeLudQOgfrVZLThxBDL2KxRqR+rhc5SVUL1qwQrVDYlFfKbBAIMSQRBwo58jF8PBLk4wyI8iiuu1q23puyc/v3xtz83R1qmyYiqbctEJ02ZqMpitxcrZ50/StMShS6kBeWpPd/0t/vE0iL0Hu6Utn7sldX1ys+irfXNdvrqxWt99duNnbPLM7wFvP9AjV96JMHYaHHbZQHcKgnEOlqivJGhGWvvv6vOO2h59/hCL+p+ywS47oDStXi6h7xYalZa9a4TFaMQ1ZEOfClshJJ+jD6IrYF2/zoEF69F045uzq188loTxTzNFVeXf5m2AWvP9E7+fbhBEnoARGnjO4BDyDn8FGcBOczIATmAl8ghDByH2C4wg+wmGCwxlOxZ0hzHAiRgKtImB6VVpOwqWGFIjAUkNsyYsQ1oEJrCROYq3PDBThVL5OgIJCqogr5SfgCMcT0PSnbDPs9+UspZv8lsxkyLG3rqHxwdjie68ltPIFnW2S0HrINuRMtaPDWrnQNr3344WL7XuFF5+alHY/qeukDydL+OHhETyNO8s=','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhr9gkyspjjcwtmz27zt','mastermind','terminee',0,22,2,NULL,1.80000060000034332275e+09,'zeLudQOgfIz5ejEmKF1KjxSe/lPiwBYZCTmYuODOAZbHFlM/hlYlUMdEYZuLj5v7HzaspMBNHiiC/gNQxBhkJrJuL4TYWlmYWpBbDEjBZqcXIXNfAUNfQNMTAwsoQlGqiMJMNAG39wKQ=','zeLudQOgfnZW7UQQxDIZb2QoYvdfeGq4DIlu2UyJCoiuAOhjKoJRrBO1dwB4csBB5rJFHD+v/9D99dfNM2SpaaQgiWpiKUIe4lMLllv7WLMAA7uIgU9xoj+i2+naEWdU5ks+9AvmgPHhwNR/BwlySm6NbuHG4QSGtRZqxjyxNklhV9DkRM9CYvxE57Rc5/2l0f9R4A50Bas+g0Aycu+eW1q9MgE1TVuqW+uyqIgmiQVF+4uhwUXeQPYw4PDxueXAhxOHtpXyyRlmn4/Pp+Hpl/wDHhuf3v1GDNtiga2wgkUxiSAvwRGy4AEXKqmiTitGCOCmTLLjOsanoJEy6mtE4XuEX8JwDnBd27JKnd/DV4Fk=','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhv1mc7nheqfcaq470zs','bataille','terminee',0,9,3,NULL,1.80000060000041770934e+09,'zeLudQOgfwx8v1KwVjQlEjE9+KfGhCwyHnMxccHYAy2KLK5/DKxMpMBFH/KWmJ+YQVZyBCjCU6AMZCKxHi+H2FZZmFqQWwxIbWTFrZK5rYKhraBpiYGFlCIrhKJQoVjLMNjWqMDMtzCqxzK5MNigpN0xKLjNLr0jKAlaTAOLxqx0=','zeLudQOgfrVbNTiMxDH4VizOCxE6c5FhNDqOWSzVnDvlF0MNqpcKyQjwQz8GL4QKrna6qbbXLYTKx5cRfovjz9/eOebi6GpeAgbPmVLUyxibCZLApMVKidKj6dhgUK3UhP7IYZpUX5qDO9MbiI9vvd9uw+VnU9ofO5YFvHvNdOztcoyfA2dVw98W1rLB0DJ06ZS5dGDMkX7jowtI2hJUfbj962vHw63+hhK+UGTTnBFt6b03Q6mp9z55QK7ScHTfUTaaVTGNfvcdEBityJ6KWdUC5MB1O4ZSrb/dz/vhglKvXl7Tn/U0oM55/p/PrY0JIqxF8hNUEPMEqgplgPYIT5wDrAewESxkHoBGWEUTJwHKCMAAOsIjAI6xGWMsy8YwQxLMLEiP+UlgmwmKApew5gZFR1skGE7hdYIS1GJJshMUIFAEFhySbwIopiSN4gTX8KdMwuHP55lJN7iUlX7ma4nyx2VJOOWDjWow81Us0LTvjWnCpBN8ImSxZX4/pu6dP7qV9RTe8Hw7/W8eFcyRpus/Pb7lYM8A=','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x65qhxtk2ecz9vjymd7sts6','encheres','terminee',0,17,4,NULL,1.80000060000068664543e+09,'zeLudQOgfIxgvsFRlTCBcPfMOrygmLniUDLNNjSrMTAszKkyy0gsLgU4yzCrPyzAoNCoDmpCak5kLTuhgbdhiIbEsE1xCg+2C8/DFBh5TjWGm+ucmFpHsATMTQ0uzosoK42SLtLxCC6M0TA8QnxDSwKUyUgIwxiwTQe2SvHRwNgfKgoWAYqmFpZkFoGiCJFyyUomRua6Boa6haYiBhZUhKLVEYSYXAPjDuHc=','zeLudQOgfnZZRTsMwDIbvsgMgx3YT5wicAfGQJQ3bYB3txhhCuw/34GIkaUs3UQlEX6zErtMm+T97Rl91dnelbs2ryzlaOo2+trVEy1Jx9IgCCjFoZD+nvvwNoAFukmHG6kJ5yqSLtnIFKbEKtYmsmKIs5iX5h9UphQlEC7V1VhsQMOgcWFHsjIfogw2L84/WRj1WeNJVuzrx5qFt006pzWuzghaPQ9IpQrOyuns7kZfYtILx34gYZUuXEveko2antQQwaYklmaW1qe8SRsMKsxNUsOISXclUnilEFE1CHrDHwW+IuG0+P/aXQOgR4Y7rUv4GO3oolbGt667iJ3Zkk2LSxHS/7/K4cPx+INDEE3c41E14uQIKF6I873tRl7v4vnjajdQZ+qVyVHmMvaFs0tZt1/uyyefvlih1KeNkDlaU/llly+UtRVU+sd26iKukhZK1d+tzfr4AsP/w5w==','classique',0,NULL,'f5de7f4143f8');
INSERT INTO "parties" VALUES('1k52x7zx58v3cvwcdneq81bxgdj','mastermind','terminee',0,9,1,NULL,1.80000066100151252749e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52x65qjepqa06g2dzpdgxjc7s","elimine":false},{"siege":2,"nom":"कुमल","bot":null,"abandon":true,"profil":"1k52x65qjer042x6nrnzntje55m","elimine":false}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"classee":true}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000661.0014992,"delai":60,"version":9,"wound":1800000661.002,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"bcb9eafecc7fad07188abc4c601dc59e"},"profils":{"1":"1k52x65qjepqa06g2dzpdgxjc7s","2":"1k52x65qjer042x6nrnzntje55m"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"f72baa5064e68140ad89cce0a0661da3dc280fe55334171135507b2b6fa5e492","statut":"terminee","sieges":[[1,"ガク",null,false],[2,"कुमल",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["1345 1234:12","1656"],"brouillon":"","plans":[]}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x7zx59pkf0xq83see5p2m04','mastermind','en_cours',0,7,1,1800000721.002,1.80000066100153350828e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qjejhtjm5dtxjyg6nryd","elimine":false},{"siege":2,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52x65qjepqa06g2dzpdgxjc7s","elimine":false}],"resultat":null,"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"classee":true}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000661.0015259,"delai":60,"version":7,"echeance":1800000721.002,"wound":1800000661.002,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f","2":"9bb3fb649e3151ee7fb40dff5054169d"},"profils":{"1":"1k52x65qjejhtjm5dtxjyg6nryd","2":"1k52x65qjepqa06g2dzpdgxjc7s"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"307ed4bb34ae8b9050b79e6153b5e7abcca09992e63a62b25c22709787ec0006","statut":"en_cours","sieges":[[1,"Léa",null,false],[2,"ガク",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["6142 1122:20","5344"],"brouillon":"","plans":[]}}}','classique',4,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x7zx5a1cstgpfjype7rmakr','allumettes','terminee',0,7,3,NULL,1.80000066100158119201e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":false}],"resultat":{"issue":"victoire","motif":"fin","gagnants":[1],"perdants":[2],"rangs":[[1],[2]],"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0015373,"version":7,"shape":"d3b942465f80","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","2":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"320c718e31463f6252d115aaa19a316e01ec197b34965fc08ef6176039be7a02","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":["fin",[1],"victoire",[[1],[2]],null],"state":{"attendus":[],"tour":3,"coups":3,"jeu":{"reste":0}}}}','classique',0,NULL,'d3b942465f80');
INSERT INTO "parties" VALUES('1k52x7zx5a9evn97a8g7esssrkj','encheres','terminee',0,8,1,NULL,1.80000066100159645081e+09,'{"regles":{"nom":"classique","nb_sieges":3},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"avide","bot":"avide","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"Omar","bot":null,"abandon":true,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":true}],"resultat":{"issue":"egalite","motif":"abandon","gagnants":[1,2],"perdants":[3],"rangs":[[1,2],[3]],"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.001545,"version":8,"shape":"f5de7f4143f8","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","3":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","3":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":3},"graine":"452255531dbf05c336d635648f2da2e097b22a17da6bf812d1026191a0cb96e1","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"avide","avide",false],[3,"Omar",null,true]],"fin":["abandon",[1,2],"egalite",[[1,2],[3]],null],"state":{"attendus":[],"tour":1,"coups":2,"jeu":{"lots":[3,2,4,1],"mains":{"1":[132,133,135],"2":[116,119,134],"3":[122,126,136,137]},"mises":{"2":114,"1":110},"dernieres_mises":{},"points":{"1":0,"2":0,"3":0}},"elimines":[3],"sorties":[[3]]}}}','classique',0,NULL,'f5de7f4143f8');
INSERT INTO "parties" VALUES('1k52x7zx5aghthpcw1nms44vhcw','chasse','terminee',0,5,1,NULL,1.80000066100160026547e+09,'{"regles":{"nom":"classique","terrain":"plage","sondes":false},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4jgqqrev1jwnh0q2v","elimine":false},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx64196ryx3c8fnq82f","elimine":false}],"resultat":{"issue":"defaite","motif":"renonce","gagnants":[],"perdants":[1,2],"rangs":[[1,2]],"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"chasse","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0015526,"version":5,"shape":"bfbbec66a563","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4jgqqrev1jwnh0q2v","2":"1k52x65qhx64196ryx3c8fnq82f"}},"partie":{"format":1,"regles":{"nom":"classique","terrain":"plage","sondes":false},"graine":"01bcfcf086fc8dbd5aa513c1ee77fc3d0c7427d446063a0d1c1200a462b1e779","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":["renonce",[],"defaite",[[1,2]],null],"state":{"attendus":[],"tour":1,"coups":1,"jeu":{"tresor":{"metal":"argent","case":0},"trous":[],"butin":null,"distances":{}}}}}','classique',0,NULL,'bfbbec66a563');
INSERT INTO "parties" VALUES('1k52x7zx5c8gapmpaj60x5x70a4','mastermind','terminee',0,7,1,NULL,1.80000066100162124643e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx5c2g0rq5xcgbv5t9hcs","elimine":false},{"siege":2,"nom":"Cleo","bot":null,"abandon":true,"profil":"1k52x7zx5c6hmra8a9mat1bnyk4","elimine":false}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":"1k52x7zx6bg7796bpd694pe9wtp"}','{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.001608,"version":7,"revanche":"1k52x7zx6bg7796bpd694pe9wtp","token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"3c0fa7905173ed0c3e983807f6672903"},"profils":{"1":"1k52x7zx5c2g0rq5xcgbv5t9hcs","2":"1k52x7zx5c6hmra8a9mat1bnyk4"},"refusants":["3c0fa7905173ed0c3e983807f6672903"]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"53ead5a58693c1311a8b46ba48d530e5a62a4ddccec4094a84fcdc5fa4f2d747","statut":"terminee","sieges":[[1,"Ana",null,false],[2,"Cleo",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["6666","6353"],"brouillon":"","plans":[]}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x7zx6bg7796bpd694pe9wtp','mastermind','en_attente',0,2,0,NULL,1.80000066100162696841e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx5c2g0rq5xcgbv5t9hcs","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx5c6hmra8a9mat1bnyk4","pseudo":"Cleo","refus":true}]}','{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0016212,"reservee":true,"version":2,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6"},"profils":{"1":"1k52x7zx5c2g0rq5xcgbv5t9hcs"},"precedente":"1k52x7zx5c8gapmpaj60x5x70a4","gardes":[{"siege":1,"identity":"3d65c75cb4b071d0edcd59597a4c48a6","profil":"1k52x7zx5c2g0rq5xcgbv5t9hcs","pseudo":"Ana","refus":false,"defi":null},{"siege":2,"identity":"3c0fa7905173ed0c3e983807f6672903","profil":"1k52x7zx5c6hmra8a9mat1bnyk4","pseudo":"Cleo","refus":true,"defi":null}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"75f9fdec494bde6addd3c16ee6bfca297c6eab5a307649b576f1eed238029c2f","statut":"en_attente","sieges":[[1,"Ana",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x7zx5cxvyez8yr6fheh035v','mastermind','en_cours',0,7,1,NULL,1.80000066100166892998e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx5c2g0rq5xcgbv5t9hcs","elimine":false},{"siege":2,"nom":"Ben","bot":null,"abandon":false,"profil":"1k52x7zx5c4de12p022s84hhnf2","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0016289,"version":7,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"56a04fef80a40326c9c46962297a3857"},"profils":{"1":"1k52x7zx5c2g0rq5xcgbv5t9hcs","2":"1k52x7zx5c4de12p022s84hhnf2"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"e52993ac93cdbcd62d18dd26f547a3aebb7d8a8301744e6cc8477ee235201269","statut":"en_cours","sieges":[[1,"Ana",null,false],[2,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["6634 1122:00","1555"],"brouillon":"","plans":[]}}}','classique',4,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x7zx5d48x50mkw1ypbz897c','mastermind','en_attente',0,1,0,NULL,1.8000006610016403198e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ben","bot":null,"abandon":false,"profil":"1k52x7zx5c4de12p022s84hhnf2","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx5c2g0rq5xcgbv5t9hcs","pseudo":"Ana","refus":false}]}','{"format":1,"jeu":"mastermind","dossier":{"createur":"56a04fef80a40326c9c46962297a3857","date_creation":1800000661.0016365,"version":1,"token_hashes":{"1":"56a04fef80a40326c9c46962297a3857"},"profils":{"1":"1k52x7zx5c4de12p022s84hhnf2"},"gardes":[{"siege":2,"identity":"3d65c75cb4b071d0edcd59597a4c48a6","profil":"1k52x7zx5c2g0rq5xcgbv5t9hcs","pseudo":"Ana","refus":false,"defi":"12ca5b217e3b352bebad"}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"36fdfb657e24569addd2ebdc7371c922ee45566bcc6f8961e2f99d5c7fb58d30","statut":"en_attente","sieges":[[1,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x7zx5daqjy0yyd44gytgdwd','bataille','en_attente',0,2,0,NULL,1.8000006610016479492e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":10000},"joueurs":[{"siege":1,"nom":"Cleo","bot":null,"abandon":false,"profil":"1k52x7zx5c6hmra8a9mat1bnyk4","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx5c4de12p022s84hhnf2","pseudo":"Ben","refus":true}]}','{"format":1,"jeu":"bataille","dossier":{"createur":"3c0fa7905173ed0c3e983807f6672903","date_creation":1800000661.0016422,"version":2,"token_hashes":{"1":"3c0fa7905173ed0c3e983807f6672903"},"profils":{"1":"1k52x7zx5c6hmra8a9mat1bnyk4"},"gardes":[{"siege":2,"identity":"56a04fef80a40326c9c46962297a3857","profil":"1k52x7zx5c4de12p022s84hhnf2","pseudo":"Ben","refus":true,"defi":"12ca40f63321c5c860ce"}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":10000},"graine":"665b331512ee6d977883278cb3348d9cc1b9a2a56cb3f9a318e265bc9b7f66f6","statut":"en_attente","sieges":[[1,"Cleo",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x7zx628hbw7c4ks4s2m8fke','allumettes','en_attente',1,1,0,NULL,1.80000066100231361386e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Erased","bot":null,"abandon":false,"profil":"1k52x7zx624nnjjq95y7mk5e9z2","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"294ccbd7e362ad049e38e8fee7d3a484","date_creation":1800000661.0023117,"publique":true,"version":1,"shape":"d3b942465f80","token_hashes":{"1":"294ccbd7e362ad049e38e8fee7d3a484"},"profils":{"1":"1k52x7zx624nnjjq95y7mk5e9z2"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"349a75d1aa8a48d1028396c9ed261084a80b11e5b9caadacc4640f63f66070f0","statut":"en_attente","sieges":[[1,"Erased",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{},"migrations":[]}}}','classique',0,1.8000042610023136139e+09,'d3b942465f80');
INSERT INTO "parties" VALUES('1k52x7zx62cvxe8yxy105p2ytwn','allumettes','en_attente',1,1,0,NULL,1.80000066100231742851e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Unlisted","bot":null,"abandon":false,"profil":"1k52x7zx626s0342j520fvx1kp2","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"a53443f4baf36caddafb00bad57cdbc6","date_creation":1800000661.0023155,"publique":true,"version":1,"shape":"d3b942465f80","token_hashes":{"1":"a53443f4baf36caddafb00bad57cdbc6"},"profils":{"1":"1k52x7zx626s0342j520fvx1kp2"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"40f46c836e5db66c2309c23999b78bdba946e7c5b7775a51a32241b748199b61","statut":"en_attente","sieges":[[1,"Unlisted",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{},"migrations":[]}}}','classique',0,1.80000426100231742864e+09,'d3b942465f80');
INSERT INTO "parties" VALUES('1k52x7zx62fr50k9bmm23ba4myk','allumettes','en_cours',0,3,1,1800000681.002,1.80000066100232124326e+09,'{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Un","bot":null,"abandon":false,"profil":"1k52x7zx61y8y4md0s65ah52spg","elimine":false},{"siege":2,"nom":"Deux","bot":null,"abandon":false,"profil":"1k52x7zx61y8y4md0s65ah52spg","elimine":false}],"resultat":null,"entrainement":false,"delai":20,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}','{"format":1,"jeu":"allumettes","dossier":{"createur":"609c3e6ee780445ab0c321e13bc50dac","date_creation":1800000661.0023193,"delai":20,"version":3,"echeance":1800000681.002,"wound":1800000661.002,"shape":"d3b942465f80","token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac","2":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx61y8y4md0s65ah52spg","2":"1k52x7zx61y8y4md0s65ah52spg"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"a821d80e198565287c6de4260155a38525a2fd49e83b7dfd66499ee4727045e2","statut":"en_cours","sieges":[[1,"Un",null,false],[2,"Deux",null,false]],"fin":null,"state":{"attendus":[1],"tour":1,"coups":0,"jeu":{"reste":7}}}}','classique',2,NULL,'d3b942465f80');
INSERT INTO "parties" VALUES('1k52x8wgpzxv7qzb1yepgraj066','mastermind','terminee',0,9,1,NULL,1.80000069100238037104e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Winner","bot":null,"abandon":false,"profil":"1k52x7zx61y8y4md0s65ah52spg","elimine":false},{"siege":2,"nom":"Loser","bot":null,"abandon":true,"profil":"1k52x7zx622c6avhecm6vrcssav","elimine":false}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:31.002000Z","revanche":null,"classee":true}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000691.002365,"delai":60,"version":9,"wound":1800000691.002,"token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac","2":"1dc43595825a21c579bfd35774c2613a"},"profils":{"1":"1k52x7zx61y8y4md0s65ah52spg","2":"1k52x7zx622c6avhecm6vrcssav"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"89e70600513f7ea8260f65731438ea2887dbc086ec250e1e7bc85e8464d9a991","statut":"terminee","sieges":[[1,"Winner",null,false],[2,"Loser",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3542 1234:03","1126"],"brouillon":"","plans":[]}}}','classique',0,NULL,NULL);
INSERT INTO "parties" VALUES('1k52x8wgq0jfqy8znk5ff5042hh','mastermind','terminee',0,8,2,NULL,1.8000006910023937226e+09,'{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Winner","bot":null,"abandon":false,"profil":"1k52x7zx61y8y4md0s65ah52spg","elimine":false}],"resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],"perdants":[],"rangs":null,"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:31.002000Z","revanche":null,"concours":"1k52x7zx62kkr69j5d5fqehyag0"}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000691.002386,"version":8,"wound":1800000691.002,"token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx61y8y4md0s65ah52spg"},"board":{"concours":"1k52x7zx62kkr69j5d5fqehyag0","numero":2,"manche":1,"organisateur":"1dc43595825a21c579bfd35774c2613a","date_fin":1800605461.002}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"f9487145a63c878b27981c43d3571ebde6805cbb70d1beba7b4495eebfe523fa","statut":"terminee","sieges":[[1,"Winner",null,false]],"fin":["code_trouve",[1]],"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["2251 1111:10 2251:40"],"brouillon":"","plans":[]}}}','solo',0,NULL,NULL);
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
INSERT INTO "places" VALUES('1k52x65qjnz54yc26v1d4hhad78',1,'1k52x65qjnzpkq4aqgqjgqz2kvh','léa','Léa','2',28,'n45b-ss6b-3gzm','2b723c991e2a6d26da09486b83c6309f','1k52x65qjejhtjm5dtxjyg6nryd',0);
INSERT INTO "places" VALUES('1k52x65qjnz54yc26v1d4hhad78',2,'1k52x65qjnzpkq4aqgqjgqz2kvh','zoé martin','Zoé Martin','1 13',27,'ha3q-4hww-1cnh','66492d4bd01009f3661db60e9c85f745',NULL,0);
INSERT INTO "places" VALUES('1k52x65qjnz54yc26v1d4hhad78',3,'1k52x65qjnzpkq4aqgqjgqz2kvh','absent','Absent','',39,'ysq5-k5dm-s3r4',NULL,NULL,0);
INSERT INTO "places" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',1,'1k52x65qjrbdehev4233dvj86g5','léa','Léa','2',28,'h1xd-vs27-vn3k','2b723c991e2a6d26da09486b83c6309f','1k52x65qjejhtjm5dtxjyg6nryd',0);
INSERT INTO "places" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',2,'1k52x65qjrbdehev4233dvj86g5','zoé martin','Zoé Martin','1',27,'2hkd-5mgn-ynch','66492d4bd01009f3661db60e9c85f745',NULL,0);
INSERT INTO "places" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',3,'1k52x65qjrbdehev4233dvj86g5','absent','Absent','',39,'wn45-0z1j-m1b9',NULL,NULL,0);
INSERT INTO "places" VALUES('1k52x65qjta6f53etgcd5pbhj2x',1,'1k52x65qjtaqtbd7vnxabk8094s','léa','Léa','2',28,NULL,'2b723c991e2a6d26da09486b83c6309f','1k52x65qjejhtjm5dtxjyg6nryd',0);
INSERT INTO "places" VALUES('1k52x65qjta6f53etgcd5pbhj2x',2,'1k52x65qjtaqtbd7vnxabk8094s','zoé martin','Zoé Martin','1 13',27,NULL,'66492d4bd01009f3661db60e9c85f745',NULL,0);
INSERT INTO "places" VALUES('1k52x65qjwbksmz2xm8nrtazyxs',1,'1k52x65qjwbj70y49m4m8ktbwpk','léa','Léa','2',28,NULL,'2b723c991e2a6d26da09486b83c6309f','1k52x65qjejhtjm5dtxjyg6nryd',0);
INSERT INTO "places" VALUES('1k52x65qjwbksmz2xm8nrtazyxs',2,'1k52x65qjwbj70y49m4m8ktbwpk','zoé martin','Zoé Martin','1',27,NULL,'66492d4bd01009f3661db60e9c85f745',NULL,0);
INSERT INTO "places" VALUES('1k52x7zx62kkr69j5d5fqehyag0',1,'1k52x7zx62ksevqgg57mzp88yb9','erased','Erased','',13,NULL,'294ccbd7e362ad049e38e8fee7d3a484','1k52x7zx624nnjjq95y7mk5e9z2',0);
INSERT INTO "places" VALUES('1k52x7zx62kkr69j5d5fqehyag0',2,'1k52x7zx62ksevqgg57mzp88yb9','winner','Winner','',13,NULL,'609c3e6ee780445ab0c321e13bc50dac','1k52x7zx61y8y4md0s65ah52spg',0);
INSERT INTO "places" VALUES('2027-01-15',1,'1k521szpr00sg30js8b6x4d39h8','ハル','ハル','1',27,NULL,'e3ea7aa554d76bdf7ebfde6c22a3ec06','1k52x65qjemv6gb1g61ydcg12gv',0);
CREATE TABLE profils (
	id VARCHAR NOT NULL, 
	pseudo TEXT NOT NULL, 
	pseudo_key VARCHAR NOT NULL, 
	date_creation DOUBLE NOT NULL, 
	date_activite DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "profils" VALUES('1k52x65qhx4jgqqrev1jwnh0q2v','Inès','ines',1.80000060000041961667e+09,1.80000066100160026547e+09);
INSERT INTO "profils" VALUES('1k52x65qhx64196ryx3c8fnq82f','Omar','omar',1.800000600000421524e+09,1.80000066100160026547e+09);
INSERT INTO "profils" VALUES('1k52x65qjejhtjm5dtxjyg6nryd','Léa','lea',1.8000006000009784699e+09,1.80000060000144195557e+09);
INSERT INTO "profils" VALUES('1k52x65qjemv6gb1g61ydcg12gv','ハル','ハル',1.80000060000098037723e+09,1.80000060000148582456e+09);
INSERT INTO "profils" VALUES('1k52x65qjepqa06g2dzpdgxjc7s','ガク','ガク',1.80000060000098228455e+09,1.80000066100151252749e+09);
INSERT INTO "profils" VALUES('1k52x65qjer042x6nrnzntje55m','कुमल','कुमल',1.80000060000098419188e+09,1.80000066100151252749e+09);
INSERT INTO "profils" VALUES('1k52x65qjetr5hbte6fvy3xy7s3','Ελένη','eλenh',1.80000060000098609921e+09,1.80000060000121307381e+09);
INSERT INTO "profils" VALUES('1k52x65qjewp5cjhx9733c4w4z6','Noé','noe',1.80000060000098800663e+09,1.80000060000117492672e+09);
INSERT INTO "profils" VALUES('1k52x7zx5c2g0rq5xcgbv5t9hcs','Ana','ana',1.80000066100160217288e+09,1.8000006610016174316e+09);
INSERT INTO "profils" VALUES('1k52x7zx5c4de12p022s84hhnf2','Ben','ben',1.80000066100160408021e+09,1.80000066100160408021e+09);
INSERT INTO "profils" VALUES('1k52x7zx5c6hmra8a9mat1bnyk4','Cleo','cleo',1.80000066100160598754e+09,1.8000006610016174316e+09);
INSERT INTO "profils" VALUES('1k52x7zx61y8y4md0s65ah52spg','Winner','winner',1.8000006610023021698e+09,1.8000006610023021698e+09);
INSERT INTO "profils" VALUES('1k52x7zx622c6avhecm6vrcssav','Loser','loser',1.80000066100230598446e+09,1.80000066100230598446e+09);
CREATE TABLE receipts (
	"key" VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	date DOUBLE NOT NULL, 
	status INTEGER NOT NULL, 
	body BLOB NOT NULL, subject VARCHAR, profil VARCHAR, 
	PRIMARY KEY ("key")
);
INSERT INTO "receipts" VALUES('ec7932d7b0388c96cf4258a9ec92a4b9','4c6d5d389d0baf50a4c45aee087fee9c',1.80000060000018310543e+09,200,X'7801B5534D8F9B3010FD2F3EB3922140586EADB4EAB1D26ADB43572B34C643E2ACB1893FA29510FFBD0324A46A4F95DA933D339E8F37EF7964270CD67856BFB2E7AFDFBE3CB1643BBF3F3DBF90B91C6F095346AA16024637BF2687B0C66033686891D5FC66B7366A7AB378BCC203C5D284053BBBE872516DB0CA91B703ED316103B8A0C81C9992AC66E97B917D94C5F978F01D96677FEECE97F4BD95B8BBD02C278CF4A6071FD0F53410B97C80100379D134D49B86A326E8BCB286D5FB5F3A2FC3F806424023E38C2123103DFA668D90232507B481529785800023A90C79256A50ACDE959C80627B4430336A96F16CFFC0D387B478E18F75CA6BCE7FD0000E7DD43418AB4DD47AB62F9470A48CD5C67E70A84C984B94583D72A8CA1DF25D2E7821DA32C3BCCA445A15BB2E4B455EE48F42643B9E03F0AADBCB02A42C01CA7D26B1ABA8DDC181325BF1210AADCE91ECE0226D184D58E23D5DB6B54B62B2691DC28CF63720D51D48ABC17BA45237B61CB628A9D0D6ADB5665DFB159A321715F02A111F87C1A91E84BE977078D0737C64C6F6D47969B1CC9B30239A938DABC432E20E94D634A695949E2FE1ABBC28BF5CB9F54D0F1FACA6D7D212F085BA19F7446AB9957A1DD95D8A6BD74F5A1181B36837926E74DFB1DA4EE98D32AD48717718A4FB8040721C995607B3201EFFE36F9A4885C2D9481B99099B3FE01F7FC923317AC5334DC9869A96B3A2FE6CC5BFC6FCD763BD4DD34F958B7739','1k52x65qhgsfe6qsqfqv1kcde3v',NULL);
INSERT INTO "receipts" VALUES('688b4cd804958508a1aaa7720dcd7f40','b9391f4f28eea2a9bd2bab78275046e9',1.80000060000052070612e+09,200,X'78019552C1929B300CFD179FD919DBC140FC073DF5D253339D8C0001CE1A03C666B39BC9FFF43FFA631564971C7AEACD7A929F9E9E746323F86090E91B3335D34CBC2A79CDD4D45D8B3A4C32E7C78FEE1DDBC9879E25EC82916AC0DAD86308381334070831108AEE5C0DD1AFD8827E3683633A4D58208C694985065B9CCF40FF5C1D67A64FF257C27A821E190204015005FABAA61994E06AA221B4460B866917AD4D18561D82AB48F423F638474B329EF142E96ECF633F7A342E10C0501DA4C8CBA62CB9907804A88B9C63A39ABC54852C81A722CD10381445D94825959279963558D7AA48B34345D3B51E8CDBC9C7585A33458A1BB033923A17B6829E1E3B5843C073E511D6E14886E4327FE1E245A81FBCD0826BCE7F127565619EF1C945BA2BAC89686F570DEEE1F2E7ECC62D665D843E914B731C476F7A28ED93C2636BD7FC8DB9A1A7CE5B8B4DF09DF639445C57A64FB7C77E9816C967E137F7E7F7BACC72D88DFD5AC8D7A8A31F1A6389F47935E9A59D268F8BB8BCB98E4F722106B4A6DF1CDB1CBA277B2FBA8A87A8EF3DF8FF6E95A5E298F9F7EBA12A1A3715B2F9B7157942C7B1BAA7EEF7BF83CDF7DA','1k52x65qhx8dtq2709zhyegqrtm',NULL);
INSERT INTO "receipts" VALUES('5d6c1139ac06bcc189d0b0d90a05d6ff','b8d2393209090195daa11ce49f148ae2',1.800000600001203537e+09,200,X'7801B5534B6EDB3010BD0BD74E41CAB2646B1F7453A0409076D1201028722453A548851FD789E1550ED073143D468F928B7424D972D16C9A4557D20C3933EF333C901682359E1477E4E6E3A7F7D764317F3F5FDFDC62387EEE174419A9040F10DD701B13953506CA5E7301A4A0E758D8A8F1CE98F10A1A3C630B12EC90C29F9D12C12A87D99A6B0F0BD27317148607A2242908FBBA4AF6D9EAA1EDF6EEE9A95E03C86F69F624692E104B0B11EF74DC07701D02C2940F3CC480593025CE467038049C57D69022FF63F208C6973C0430320E1C1224D1812FA7134C304C7011B074148457DC486C8359099A2B522C338A44416C819B81354968925F5176C556B77453305A50FA8E524629FD82381CF8A8111F294CD47A887758B7C5C22986AE77A04C183AD57592E76223AB2ACB9639005F57799AF134E1B9E42C4B37D53AAF2B99AF73B659B17A99D284656C23561296A9DC501CD738AECCDCBC8F95560F11E393D260C278A1C39F3929D1D15238E003EBBF08AD5F11129A7B0F9796085F80C47EF35461CDE4C289A2323B15E0B4313EF6BD531DAFF4A58583460FE707626C870064048D5C4C55B6364ECB96A08B5C698D40ADC4CA743C3E2D1A966693CBBEECF81E3D42B72C721F4D0C2EC211F7E6DCEAEE402E4B390DFCF0EB07C781959D6D3AFB7E16AE77B6561AB1CDCB09ED36B4DD4A867DFBD864C63D0E9B085AE14E5E98E1CB08C071610F44ABC68C221CFEE37B3BE29E56CE46546AB07278A2AF5E9B07F4FA44F4785CCC6AA0C4931A2FCFDF5F9E7FBE598F6E9735156B32F62845C39266F78F7ABC19F2FDF1F81B519F8ADD','1k52x65qjmxrzzf8eedw46zd07c',NULL);
INSERT INTO "receipts" VALUES('df00ef9b226179f620fdb923f18f9cbe','720c3aea44f4037aea0653562a3fbb11',1.80000066100166702266e+09,200,X'7801B5534D6F9C3010FD2F3E93CAB07C2DB7568A7AAC14A53D348AD0600F8B536313DBAC3659ED7FEF00BB50A997E6D013CC1B7BE6CD9BE7337BC1608D67D5137BF8F6FDEB3D8BD6EF8FFB87470AE7CF73C494914A40C0D14DA70968AC31580F1A04B28ADF6261474D6766C42B3C502E8E58B013443F472582558ED016B4C7880DE082A2F0CC9464158B7F65C9A9783F65E2747CC3F7F2CDE56D871DDF6547E2F282239DE9C107743D1122C807086320144D4DBD891C3541E79535AC2AFEE83C93F1358480468ED30C090DD1A3AF970C01310120025D9D0581068CA432844AD4A0586546AD2386A24330D3D44BECD08F9A686CF191D2DD9AC77E70A84C2080894C160025EC45DEB6424299A43285DD5E9479C3D3A2C43D8A1CE36257C838834C64451A43BECBE3725720604BD31D1C28B3161FC646ABD791E2ABA068C27CA0A79F1594B4B85A38846938A291F0A4B8E3F15D9C3DF2B28AE38AC79F384F38E73FA983D0E03D6E2589BE4049F5D6AEC29A45ECAB04CA1C55C0AB31FC380C4EF5D0E8AD84C3839EF267666C3FE930B5987947CC34F58B1D176325B431505A135B2BE97A3AA7AFA6A2FBF9B2515FF77062159D969604981716DC8817F2C8ADD4D3996D065CBA7E3640E335765DD56DC537F106675BA589DFE6C3E4C0DD6B761287E698857D272683A15664BF6D3A7A040181BC79665A1DCC2CC4F93F3EAD0B59B2717624A1A6754EAFF1AF87E591F67D1DF47289563148B3458C2F683E2C462A314E069E24BE4CBBCEB4C93F8AF161BECF97CB6F34DD857F','1k52x7zx5cxvyez8yr6fheh035v',NULL);
CREATE TABLE rencontres (
	partie_id VARCHAR NOT NULL, 
	profils VARCHAR NOT NULL, 
	jour INTEGER NOT NULL, 
	PRIMARY KEY (partie_id)
)
 WITHOUT ROWID

;
INSERT INTO "rencontres" VALUES('1k52x65qhyj00z5h0gry98xcgb9','1k52x65qhx4jgqqrev1jwnh0q2v 1k52x65qhx64196ryx3c8fnq82f',20833);
INSERT INTO "rencontres" VALUES('1k52x65qjfbrwgdqr1bgmt4ktqz','1k52x65qjejhtjm5dtxjyg6nryd 1k52x65qjemv6gb1g61ydcg12gv',20833);
INSERT INTO "rencontres" VALUES('1k52x65qjg6wcm9zkr9h4xg9498','1k52x65qjejhtjm5dtxjyg6nryd 1k52x65qjemv6gb1g61ydcg12gv',20833);
INSERT INTO "rencontres" VALUES('1k52x65qjh1qcv3bmn4yf67ahqk','1k52x65qjejhtjm5dtxjyg6nryd 1k52x65qjemv6gb1g61ydcg12gv',20833);
INSERT INTO "rencontres" VALUES('1k52x65qjhvasdc7ab7kkem2x9w','1k52x65qjejhtjm5dtxjyg6nryd 1k52x65qjepqa06g2dzpdgxjc7s',20833);
INSERT INTO "rencontres" VALUES('1k52x7zx59pkf0xq83see5p2m04','1k52x65qjejhtjm5dtxjyg6nryd 1k52x65qjepqa06g2dzpdgxjc7s',20833);
INSERT INTO "rencontres" VALUES('1k52x65qjjpx27p4xz14n8wqq3y','1k52x65qjejhtjm5dtxjyg6nryd 1k52x65qjeyxj45me9c6pexhbeg',20833);
INSERT INTO "rencontres" VALUES('1k52x65qjkkrzp48bdhm47zy6kk','1k52x65qjemv6gb1g61ydcg12gv 1k52x65qjepqa06g2dzpdgxjc7s',20833);
INSERT INTO "rencontres" VALUES('1k52x7zx58v3cvwcdneq81bxgdj','1k52x65qjepqa06g2dzpdgxjc7s 1k52x65qjer042x6nrnzntje55m',20833);
INSERT INTO "rencontres" VALUES('1k52x8wgpzxv7qzb1yepgraj066','1k52x7zx61y8y4md0s65ah52spg 1k52x7zx622c6avhecm6vrcssav',20833);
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
INSERT INTO "resultats" VALUES('1k52x65qhxtk2ecz9vjymd7sts6','1k52x65qhx4jgqqrev1jwnh0q2v',1.80000060000068664543e+09,'encheres','classique',0,'defaite',8,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qhxtk2ecz9vjymd7sts6','1k52x65qhx64196ryx3c8fnq82f',1.80000060000068664543e+09,'encheres','classique',0,'victoire',8,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qhyj00z5h0gry98xcgb9','1k52x65qhx4jgqqrev1jwnh0q2v',1.80000060000080299386e+09,'puissance4','classique',1,'defaite',9,1.449985001249825018e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qhyj00z5h0gry98xcgb9','1k52x65qhx64196ryx3c8fnq82f',1.80000060000080299386e+09,'puissance4','classique',1,'victoire',9,1.55001499875017498199e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qhz659n65q5z8skb2jzq','1k52x65qhx4jgqqrev1jwnh0q2v',1.80000060000092315668e+09,'whist','classique',0,'defaite',10,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qhz659n65q5z8skb2jzq','1k52x65qhx64196ryx3c8fnq82f',1.80000060000092315668e+09,'whist','classique',0,'victoire',10,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qhzxwamt0xxvpxyvggzz','1k52x65qhx4jgqqrev1jwnh0q2v',1.80000060000096511834e+09,'espion','classique',0,'victoire',11,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qhzxwamt0xxvpxyvggzz','1k52x65qhx64196ryx3c8fnq82f',1.80000060000096511834e+09,'espion','classique',0,'defaite',11,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qj050srqwzg7zbp0mcs9','1k52x65qhx4jgqqrev1jwnh0q2v',1.80000060000097656257e+09,'chasse','classique',0,'victoire',12,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x65qjfbrwgdqr1bgmt4ktqz','1k52x65qjejhtjm5dtxjyg6nryd',1.80000060000101661673e+09,'mastermind','classique',1,'victoire',1,1.55001499875017498199e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qjfbrwgdqr1bgmt4ktqz','1k52x65qjemv6gb1g61ydcg12gv',1.80000060000101661673e+09,'mastermind','classique',1,'defaite',1,1.449985001249825018e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qjg6wcm9zkr9h4xg9498','1k52x65qjejhtjm5dtxjyg6nryd',1.80000060000104331967e+09,'mastermind','classique',1,'victoire',2,1.59274219095362923326e+03,1.93948007810222406988e+02,2);
INSERT INTO "resultats" VALUES('1k52x65qjg6wcm9zkr9h4xg9498','1k52x65qjemv6gb1g61ydcg12gv',1.80000060000104331967e+09,'mastermind','classique',1,'defaite',2,1.40725780904637076673e+03,1.93948007810222406988e+02,2);
INSERT INTO "resultats" VALUES('1k52x65qjh1qcv3bmn4yf67ahqk','1k52x65qjejhtjm5dtxjyg6nryd',1800000600.00107,'mastermind','classique',1,'defaite',3,1.53395422073420513702e+03,1.9123073774106566702e+02,3);
INSERT INTO "resultats" VALUES('1k52x65qjh1qcv3bmn4yf67ahqk','1k52x65qjemv6gb1g61ydcg12gv',1800000600.00107,'mastermind','classique',1,'victoire',3,1.46604577926579486297e+03,1.9123073774106566702e+02,3);
INSERT INTO "resultats" VALUES('1k52x65qjhvasdc7ab7kkem2x9w','1k52x65qjejhtjm5dtxjyg6nryd',1.80000060000109672539e+09,'mastermind','classique',1,'victoire',4,1.57819743718775134765e+03,1.8855849590617594913e+02,4);
INSERT INTO "resultats" VALUES('1k52x65qjhvasdc7ab7kkem2x9w','1k52x65qjepqa06g2dzpdgxjc7s',1.80000060000109672539e+09,'mastermind','classique',1,'defaite',4,1.45160784172813259827e+03,1.96789658941130142007e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qjjpx27p4xz14n8wqq3y','1k52x65qjejhtjm5dtxjyg6nryd',1.80000060000112342833e+09,'mastermind','classique',1,'victoire',5,1600.0,1.86031490350863919049e+02,5);
INSERT INTO "resultats" VALUES('1k52x65qjjpx27p4xz14n8wqq3y','1k52x65qjeyxj45me9c6pexhbeg',1.80000060000112342833e+09,'mastermind','classique',1,'defaite',5,1.45428706639896131494e+03,1.96783809741052891691e+02,1);
INSERT INTO "resultats" VALUES('1k52x65qjkkrzp48bdhm47zy6kk','1k52x65qjemv6gb1g61ydcg12gv',1.80000060000115203861e+09,'mastermind','classique',1,'victoire',6,1.51160996645956493015e+03,1.88520629722096572317e+02,4);
INSERT INTO "resultats" VALUES('1k52x65qjkkrzp48bdhm47zy6kk','1k52x65qjepqa06g2dzpdgxjc7s',1.80000060000115203861e+09,'mastermind','classique',1,'defaite',6,1.40335730001788783734e+03,1.93742284942089440851e+02,2);
INSERT INTO "resultats" VALUES('1k52x7zx58v3cvwcdneq81bxgdj','1k52x65qjepqa06g2dzpdgxjc7s',1.80000066100151252749e+09,'mastermind','classique',1,'victoire',7,1.45638801048438267567e+03,1.90986515510299824423e+02,3);
INSERT INTO "resultats" VALUES('1k52x7zx58v3cvwcdneq81bxgdj','1k52x65qjer042x6nrnzntje55m',1.80000066100151252749e+09,'mastermind','classique',1,'defaite',7,1.44348975324308594278e+03,1.96861517636192218105e+02,1);
INSERT INTO "resultats" VALUES('1k52x7zx5a1cstgpfjype7rmakr','1k52x65qhx4jgqqrev1jwnh0q2v',1.80000066100158119201e+09,'allumettes','classique',0,'victoire',13,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx5a1cstgpfjype7rmakr','1k52x65qhx64196ryx3c8fnq82f',1.80000066100158119201e+09,'allumettes','classique',0,'defaite',13,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx5a9evn97a8g7esssrkj','1k52x65qhx64196ryx3c8fnq82f',1.80000066100159645081e+09,'encheres','classique',0,'defaite',14,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx5aghthpcw1nms44vhcw','1k52x65qhx4jgqqrev1jwnh0q2v',1.80000066100160026547e+09,'chasse','classique',0,'defaite',15,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x7zx5aghthpcw1nms44vhcw','1k52x65qhx64196ryx3c8fnq82f',1.80000066100160026547e+09,'chasse','classique',0,'defaite',15,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x8wgpzxv7qzb1yepgraj066','1k52x7zx61y8y4md0s65ah52spg',1.80000069100238037104e+09,'mastermind','classique',1,'victoire',NULL,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x8wgpzxv7qzb1yepgraj066','1k52x7zx622c6avhecm6vrcssav',1.80000069100238037104e+09,'mastermind','classique',1,'defaite',NULL,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52x8wgq0jfqy8znk5ff5042hh','1k52x7zx61y8y4md0s65ah52spg',1.8000006910023937226e+09,'mastermind','solo',0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE retouches (
	token_hash VARCHAR NOT NULL, 
	date BIGINT NOT NULL, 
	PRIMARY KEY (token_hash, date)
)
 WITHOUT ROWID

;
INSERT INTO "retouches" VALUES('aa3ba62ce9e8f94854fc2280122d624c',1798888524792999);
INSERT INTO "retouches" VALUES('80f90e9a96708072aa09814a7c0fcd9d',1798888524793001);
INSERT INTO "retouches" VALUES('3c0fa7905173ed0c3e983807f6672903',1798888527074391);
INSERT INTO "retouches" VALUES('3d65c75cb4b071d0edcd59597a4c48a6',1798888527074392);
INSERT INTO "retouches" VALUES('3c0fa7905173ed0c3e983807f6672903',1798888527104972);
INSERT INTO "retouches" VALUES('3d65c75cb4b071d0edcd59597a4c48a6',1798888527104973);
CREATE TABLE shapes (
	jeu VARCHAR NOT NULL, 
	shape VARCHAR NOT NULL, 
	description TEXT NOT NULL, 
	PRIMARY KEY (jeu, shape)
);
INSERT INTO "shapes" VALUES('allumettes','d3b942465f80','{"etat":{"properties":{"reste":{"title":"Reste","type":"integer"}},"title":"Members","type":"object"},"migrations":[],"bots":[]}');
INSERT INTO "shapes" VALUES('encheres','f5de7f4143f8','{"etat":{"properties":{"nb_sieges":{"maximum":5,"minimum":2,"title":"Nb Sieges","type":"integer"},"lots":{"items":{"type":"integer"},"title":"Lots","type":"array"},"mains":{"additionalProperties":{"items":{"type":"integer"},"type":"array"},"title":"Mains","type":"object"},"mises":{"additionalProperties":{"type":"integer"},"title":"Mises","type":"object"},"dernieres_mises":{"additionalProperties":{"type":"integer"},"title":"Dernieres Mises","type":"object"},"points":{"additionalProperties":{"type":"integer"},"title":"Points","type":"object"}},"required":["lots","mains","mises","dernieres_mises","points"],"title":"Members","type":"object"},"migrations":[],"bots":["avide"]}');
INSERT INTO "shapes" VALUES('puissance4','2d18c5c7ea15','{"etat":{"properties":{"colonnes":{"items":{"items":{"type":"integer"},"type":"array"},"title":"Colonnes","type":"array"}},"required":["colonnes"],"title":"Members","type":"object"},"migrations":[],"bots":["prudent"]}');
INSERT INTO "shapes" VALUES('chasse','bfbbec66a563','{"etat":{"$defs":{"Metal":{"enum":["or","argent"],"title":"Metal","type":"string"},"Tresor":{"properties":{"metal":{"$ref":"#/$defs/Metal"},"case":{"title":"Case","type":"integer"}},"required":["metal","case"],"title":"Tresor","type":"object"}},"properties":{"terrain":{"enum":["plage","foret"],"title":"Terrain","type":"string"},"sondes":{"title":"Sondes","type":"boolean"},"tresor":{"$ref":"#/$defs/Tresor"},"trous":{"items":{"maxItems":2,"minItems":2,"prefixItems":[{"type":"integer"},{"type":"integer"}],"type":"array"},"title":"Trous","type":"array"},"butin":{"anyOf":[{"$ref":"#/$defs/Tresor"},{"type":"null"}]},"distances":{"additionalProperties":{"type":"number"},"title":"Distances","type":"object"}},"required":["tresor","distances"],"title":"Members","type":"object"},"migrations":[],"bots":["tetu"]}');
INSERT INTO "shapes" VALUES('whist','e93708c18c19','{"etat":{"properties":{"mains":{"additionalProperties":{"items":{"examples":["QH"],"type":"string"},"type":"array"},"title":"Mains","type":"object"},"atout":{"examples":["QH"],"title":"Atout","type":"string"},"pli":{"additionalProperties":{"examples":["QH"],"type":"string"},"title":"Pli","type":"object"},"dernier_pli":{"additionalProperties":{"examples":["QH"],"type":"string"},"title":"Dernier Pli","type":"object"},"plis":{"additionalProperties":{"type":"integer"},"title":"Plis","type":"object"}},"required":["mains","atout","pli","dernier_pli","plis"],"title":"Members","type":"object"},"migrations":[],"bots":["simple","hasard"]}');
INSERT INTO "shapes" VALUES('grande_bataille','95cb9e94e350','{"etat":{"properties":{"nb_sieges":{"maximum":6,"minimum":2,"title":"Nb Sieges","type":"integer"},"plis_max":{"maximum":500,"minimum":1,"title":"Plis Max","type":"integer"},"mains":{"additionalProperties":{"items":{"examples":["QH"],"type":"string"},"type":"array"},"title":"Mains","type":"object"},"retournees":{"additionalProperties":{"examples":["QH"],"type":"string"},"title":"Retournees","type":"object"},"dernier_pli":{"additionalProperties":{"examples":["QH"],"type":"string"},"title":"Dernier Pli","type":"object"},"enjeu":{"items":{"examples":["QH"],"type":"string"},"title":"Enjeu","type":"array"},"plis":{"title":"Plis","type":"integer"}},"required":["mains","retournees","dernier_pli","enjeu"],"title":"Members","type":"object"},"migrations":[],"bots":["automate"]}');
INSERT INTO "shapes" VALUES('espion','ed2807f4229c','{"etat":{"$defs":{"Agent":{"properties":{"missions":{"default":0,"title":"Missions","type":"integer"}},"title":"Agent","type":"object"}},"properties":{"roles":{"additionalProperties":{"type":"string"},"title":"Roles","type":"object"},"agents":{"additionalProperties":{"$ref":"#/$defs/Agent"},"title":"Agents","type":"object"},"chef":{"$ref":"#/$defs/Agent"},"prime":{"title":"Prime"},"nuit":{"title":"Nuit","type":"boolean"}},"required":["roles","agents","chef"],"title":"Members","type":"object"},"migrations":["en_prime"],"bots":["hasard"]}');
CREATE TABLE signals (
	date DOUBLE NOT NULL, 
	writer VARCHAR NOT NULL, 
	topics TEXT NOT NULL, 
	PRIMARY KEY (date, writer)
);
INSERT INTO "signals" VALUES(1.79888852299420881272e+09,'e1b2af6b99e1','597a4c48a6 jnvnr36rpb');
INSERT INTO "signals" VALUES(1.79888852300462698937e+09,'e1b2af6b99e1','597a4c48a6 62297a3857 jnvnr36rpb');
INSERT INTO "signals" VALUES(1798888524.16517,'ceacf2da3c3f','597a4c48a6 62297a3857 jnvnr36rpb');
INSERT INTO "signals" VALUES(1.79888852417492842673e+09,'ceacf2da3c3f','2e0104aa3a 8pswtte3g3');
INSERT INTO "signals" VALUES(1.7988885241784589291e+09,'ceacf2da3c3f','fqv1kcde3v 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852418651103972e+09,'ceacf2da3c3f','fqv1kcde3v e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852419007635118e+09,'ceacf2da3c3f','2e0104aa3a p22kpfzrx3');
INSERT INTO "signals" VALUES(1.7988885241933550835e+09,'ceacf2da3c3f','2e0104aa3a p22kpfzrx3 e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852424420499806e+09,'ceacf2da3c3f','2e0104aa3a p22kpfzrx3 e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.7988885242468812466e+09,'ceacf2da3c3f','2e0104aa3a p22kpfzrx3 e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852424943208692e+09,'ceacf2da3c3f','2e0104aa3a p22kpfzrx3 e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852425203657143e+09,'ceacf2da3c3f','2e0104aa3a p22kpfzrx3 e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852426389741893e+09,'ceacf2da3c3f','2e0104aa3a p22kpfzrx3 e9a8c6c1c6 p7xjxbdeg4');
INSERT INTO "signals" VALUES(1.79888852427015089987e+09,'ceacf2da3c3f','2e0104aa3a jc8yek6c3e');
INSERT INTO "signals" VALUES(1798888524.27309,'ceacf2da3c3f','2e0104aa3a kf4et86hjw');
INSERT INTO "signals" VALUES(1.79888852428026413919e+09,'ceacf2da3c3f','2e0104aa3a e9a8c6c1c6 kf4et86hjw');
INSERT INTO "signals" VALUES(1.79888852428321695331e+09,'ceacf2da3c3f','2e0104aa3a 3pg7f8zdsj');
INSERT INTO "signals" VALUES(1.79888852428614687923e+09,'ceacf2da3c3f','2e0104aa3a e9a8c6c1c6 3pg7f8zdsj');
INSERT INTO "signals" VALUES(1.79888852434339761732e+09,'ceacf2da3c3f','2e0104aa3a e9a8c6c1c6 3pg7f8zdsj');
INSERT INTO "signals" VALUES(1.79888852434616661069e+09,'ceacf2da3c3f','2e0104aa3a e9a8c6c1c6 3pg7f8zdsj');
INSERT INTO "signals" VALUES(1.79888852435725140567e+09,'ceacf2da3c3f','2e0104aa3a 3pg7f8zdsj e9a8c6c1c6 y5bwwtz58r');
INSERT INTO "signals" VALUES(1.79888852436146616932e+09,'ceacf2da3c3f','fqv1kcde3v e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852436469912532e+09,'ceacf2da3c3f','fqv1kcde3v');
INSERT INTO "signals" VALUES(1.79888852436723566054e+09,'ceacf2da3c3f','2e0104aa3a e9a8c6c1c6 kf4et86hjw');
INSERT INTO "signals" VALUES(1.79888852436958694451e+09,'ceacf2da3c3f','2e0104aa3a e9a8c6c1c6 kf4et86hjw');
INSERT INTO "signals" VALUES(1.79888852437214899057e+09,'ceacf2da3c3f','2e0104aa3a tjw3w33ee7');
INSERT INTO "signals" VALUES(1.79888852437495040895e+09,'ceacf2da3c3f','2e0104aa3a e9a8c6c1c6 tjw3w33ee7');
INSERT INTO "signals" VALUES(1.79888852437743926044e+09,'ceacf2da3c3f','2e0104aa3a e9a8c6c1c6 tjw3w33ee7');
INSERT INTO "signals" VALUES(1.79888852437986230853e+09,'ceacf2da3c3f','mkw437ag9j 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852438252878191e+09,'ceacf2da3c3f','mkw437ag9j e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852438533878327e+09,'ceacf2da3c3f','e9a8c6c1c6 mkw437ag9j c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852438808894158e+09,'ceacf2da3c3f','e9a8c6c1c6 mkw437ag9j c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852439091372495e+09,'ceacf2da3c3f','e9a8c6c1c6 mkw437ag9j c7823302f7 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852440325427051e+09,'ceacf2da3c3f','2e0104aa3a 99dfqew9vt');
INSERT INTO "signals" VALUES(1.79888852440598702433e+09,'ceacf2da3c3f','2e0104aa3a 99dfqew9vt');
INSERT INTO "signals" VALUES(1.79888852440860509867e+09,'ceacf2da3c3f','2e0104aa3a 4j19zvjrvd');
INSERT INTO "signals" VALUES(1.798888524411157608e+09,'ceacf2da3c3f','2e0104aa3a 4j19zvjrvd');
INSERT INTO "signals" VALUES(1.79888852441356849667e+09,'ceacf2da3c3f','2e0104aa3a m5k7jn9chm');
INSERT INTO "signals" VALUES(1.79888852441624522214e+09,'ceacf2da3c3f','2e0104aa3a m5k7jn9chm e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852441887331012e+09,'ceacf2da3c3f','2e0104aa3a 5y3b5f541f');
INSERT INTO "signals" VALUES(1.79888852442152118683e+09,'ceacf2da3c3f','2e0104aa3a 5y3b5f541f e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852442435145375e+09,'ceacf2da3c3f','e9a8c6c1c6 2e0104aa3a 5y3b5f541f c7823302f7');
INSERT INTO "signals" VALUES(1.79888852442815160752e+09,'ceacf2da3c3f','2e0104aa3a jcwtmz27zt');
INSERT INTO "signals" VALUES(1.79888852443083620074e+09,'ceacf2da3c3f','2e0104aa3a jcwtmz27zt e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852443357896799e+09,'ceacf2da3c3f','e9a8c6c1c6 2e0104aa3a jcwtmz27zt c7823302f7');
INSERT INTO "signals" VALUES(1.79888852447636485103e+09,'ceacf2da3c3f','e9a8c6c1c6 2e0104aa3a jcwtmz27zt c7823302f7');
INSERT INTO "signals" VALUES(1.79888852447919917105e+09,'ceacf2da3c3f','e9a8c6c1c6 2e0104aa3a jcwtmz27zt c7823302f7');
INSERT INTO "signals" VALUES(1.79888852448167061801e+09,'ceacf2da3c3f','e9a8c6c1c6 2e0104aa3a jcwtmz27zt c7823302f7');
INSERT INTO "signals" VALUES(1.79888852448410058019e+09,'ceacf2da3c3f','e9a8c6c1c6 2e0104aa3a jcwtmz27zt c7823302f7');
INSERT INTO "signals" VALUES(1.79888852448651885987e+09,'ceacf2da3c3f','e9a8c6c1c6 2e0104aa3a jcwtmz27zt c7823302f7');
INSERT INTO "signals" VALUES(1.7988885244890561104e+09,'ceacf2da3c3f','e9a8c6c1c6 2e0104aa3a jcwtmz27zt c7823302f7');
INSERT INTO "signals" VALUES(1.79888852449189400668e+09,'ceacf2da3c3f','jqrt46p5cg 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852449479246138e+09,'ceacf2da3c3f','jqrt46p5cg 2e0104aa3a e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852449748516083e+09,'ceacf2da3c3f','qfcaq470zs 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79888852450033354763e+09,'ceacf2da3c3f','qfcaq470zs 2e0104aa3a e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852454465746882e+09,'ceacf2da3c3f','qfcaq470zs 2e0104aa3a e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.79888852454735589025e+09,'ceacf2da3c3f','qfcaq470zs 2e0104aa3a e9a8c6c1c6');
INSERT INTO "signals" VALUES(1.7988885245505471229e+09,'ceacf2da3c3f','qfcaq470zs 2e0104aa3a e9a8c6c1c6 1bcv6gxbje');
INSERT INTO "signals" VALUES(1.79888852458713150023e+09,'ceacf2da3c3f','9zhyegqrtm 80122d624c');
INSERT INTO "signals" VALUES(1.79888852459189867976e+09,'ceacf2da3c3f','4a7c0fcd9d 9zhyegqrtm 80122d624c');
INSERT INTO "signals" VALUES(1.79888852459806942944e+09,'ceacf2da3c3f','80122d624c rckwj0701c');
INSERT INTO "signals" VALUES(1.79888852460169744494e+09,'ceacf2da3c3f','80122d624c k4arqgjjg9');
INSERT INTO "signals" VALUES(1.79888852460636258128e+09,'ceacf2da3c3f','80122d624c 4a7c0fcd9d k4arqgjjg9');
INSERT INTO "signals" VALUES(1.79888852460961222654e+09,'ceacf2da3c3f','vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.7988885246131560802e+09,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.79888852461980700489e+09,'ceacf2da3c3f','hkc58rkbxt 80122d624c');
INSERT INTO "signals" VALUES(1.79888852465193796155e+09,'ceacf2da3c3f','m2xp4ne4nt 4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.7988885246621363163e+09,'ceacf2da3c3f','t86stqdxmk 80122d624c');
INSERT INTO "signals" VALUES(1.79888852467000532144e+09,'ceacf2da3c3f','4a7c0fcd9d t86stqdxmk 80122d624c');
INSERT INTO "signals" VALUES(1.79888852467640042304e+09,'ceacf2da3c3f','80122d624c jj7jahsjnx');
INSERT INTO "signals" VALUES(1.798888524680974245e+09,'ceacf2da3c3f','80122d624c 4a7c0fcd9d jj7jahsjnx');
INSERT INTO "signals" VALUES(1.79888852468437862391e+09,'ceacf2da3c3f','5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852468802452086e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852469426059718e+09,'ceacf2da3c3f','8h5zvv7q88 80122d624c');
INSERT INTO "signals" VALUES(1.79888852470019435878e+09,'ceacf2da3c3f','4a7c0fcd9d 8h5zvv7q88 80122d624c');
INSERT INTO "signals" VALUES(1.79888852470658421513e+09,'ceacf2da3c3f','w55t87vzrn 80122d624c');
INSERT INTO "signals" VALUES(1.79888852471449446675e+09,'ceacf2da3c3f','4a7c0fcd9d w55t87vzrn 80122d624c');
INSERT INTO "signals" VALUES(1.79888852471787166588e+09,'ceacf2da3c3f','xvpxyvggzz 80122d624c');
INSERT INTO "signals" VALUES(1.79888852472136616701e+09,'ceacf2da3c3f','4a7c0fcd9d xvpxyvggzz 80122d624c');
INSERT INTO "signals" VALUES(1.79888852472490715986e+09,'ceacf2da3c3f','g7zbp0mcs9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852473003649709e+09,'ceacf2da3c3f','4a7c0fcd9d 9zhyegqrtm 80122d624c');
INSERT INTO "signals" VALUES(1.79888852475439667702e+09,'ceacf2da3c3f','80122d624c 4a7c0fcd9d k4arqgjjg9');
INSERT INTO "signals" VALUES(1.79888852475952553747e+09,'ceacf2da3c3f','80122d624c 4a7c0fcd9d k4arqgjjg9');
INSERT INTO "signals" VALUES(1.79888852476429367058e+09,'ceacf2da3c3f','80122d624c 4a7c0fcd9d k4arqgjjg9');
INSERT INTO "signals" VALUES(1.79888852478082680698e+09,'ceacf2da3c3f','hkc58rkbxt 80122d624c');
INSERT INTO "signals" VALUES(1.79888852478588485714e+09,'ceacf2da3c3f','hkc58rkbxt 80122d624c');
INSERT INTO "signals" VALUES(1.79888852478894472122e+09,'ceacf2da3c3f','4a7c0fcd9d t86stqdxmk 80122d624c');
INSERT INTO "signals" VALUES(1.79888852479299402239e+09,'ceacf2da3c3f','4a7c0fcd9d 8h5zvv7q88 80122d624c');
INSERT INTO "signals" VALUES(1.79888852479659128191e+09,'ceacf2da3c3f','4a7c0fcd9d w55t87vzrn 80122d624c');
INSERT INTO "signals" VALUES(1.79888852482100343706e+09,'ceacf2da3c3f','80122d624c 4a7c0fcd9d jj7jahsjnx');
INSERT INTO "signals" VALUES(1.79888852482628560066e+09,'ceacf2da3c3f','80122d624c 4a7c0fcd9d jj7jahsjnx');
INSERT INTO "signals" VALUES(1.79888852484813857078e+09,'ceacf2da3c3f','4a7c0fcd9d 8h5zvv7q88 80122d624c');
INSERT INTO "signals" VALUES(1.79888852485323214535e+09,'ceacf2da3c3f','4a7c0fcd9d 8h5zvv7q88 80122d624c');
INSERT INTO "signals" VALUES(1.79888852487576746943e+09,'ceacf2da3c3f','4a7c0fcd9d w55t87vzrn 80122d624c');
INSERT INTO "signals" VALUES(1.79888852488107895853e+09,'ceacf2da3c3f','4a7c0fcd9d w55t87vzrn 80122d624c');
INSERT INTO "signals" VALUES(1.7988885248941586018e+09,'ceacf2da3c3f','80122d624c 4a7c0fcd9d jj7jahsjnx');
INSERT INTO "signals" VALUES(1.79888852490763854977e+09,'ceacf2da3c3f','4a7c0fcd9d 8h5zvv7q88 80122d624c');
INSERT INTO "signals" VALUES(1.79888852491832756993e+09,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.7988885249231114388e+09,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1798888524.9277,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.79888852493249440196e+09,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.79888852493727064135e+09,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.79888852494193363191e+09,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.79888852494642686842e+09,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.79888852495113897326e+09,'ceacf2da3c3f','4a7c0fcd9d vjymd7sts6 80122d624c');
INSERT INTO "signals" VALUES(1.79888852496200346946e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852496730613705e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852497208094594e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852497655320162e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.7988885249812157154e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852498570346832e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852499015760417e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.7988885249946308136e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852499938631064e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.7988885250038950443e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852500842905046e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852501298665996e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852501756620408e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1798888525.02204,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852502650070184e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852503096985813e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.7988885250354065895e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852503997230527e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.7988885250448138714e+09,'ceacf2da3c3f','4a7c0fcd9d gry98xcgb9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852505642795557e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852506126260756e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.7988885250661640167e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852507247281077e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852507732272152e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852508238363263e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852508725738529e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852509231925006e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852509703612322e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852510264134407e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852510747623445e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852511251449584e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852511751818653e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852512279605864e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852512757897381e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.7988885251334760189e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852513832259182e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852514327168461e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852514795351028e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852515365719793e+09,'ceacf2da3c3f','4a7c0fcd9d 5z8skb2jzq 80122d624c');
INSERT INTO "signals" VALUES(1.79888852516581869128e+09,'ceacf2da3c3f','4a7c0fcd9d xvpxyvggzz 80122d624c');
INSERT INTO "signals" VALUES(1.79888852517052626614e+09,'ceacf2da3c3f','4a7c0fcd9d xvpxyvggzz 80122d624c');
INSERT INTO "signals" VALUES(1.79888852517536187167e+09,'ceacf2da3c3f','4a7c0fcd9d xvpxyvggzz 80122d624c');
INSERT INTO "signals" VALUES(1.79888852518002629278e+09,'ceacf2da3c3f','4a7c0fcd9d xvpxyvggzz 80122d624c');
INSERT INTO "signals" VALUES(1.79888852518466401102e+09,'ceacf2da3c3f','4a7c0fcd9d xvpxyvggzz 80122d624c');
INSERT INTO "signals" VALUES(1.79888852518968081475e+09,'ceacf2da3c3f','4a7c0fcd9d xvpxyvggzz 80122d624c');
INSERT INTO "signals" VALUES(1.79888852521265459058e+09,'ceacf2da3c3f','g7zbp0mcs9 80122d624c');
INSERT INTO "signals" VALUES(1.79888852526990628238e+09,'ceacf2da3c3f','1bgmt4ktqz 6b83c6309f 6c22a3ec06 y45ay0jhyp');
INSERT INTO "signals" VALUES(1.79888852527742457393e+09,'ceacf2da3c3f','1bgmt4ktqz 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888852528032541278e+09,'ceacf2da3c3f','1bgmt4ktqz 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888852529155182841e+09,'ceacf2da3c3f','jpkkk80p5c r9h4xg9498 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888852529867172237e+09,'ceacf2da3c3f','r9h4xg9498 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888852530148291583e+09,'ceacf2da3c3f','r9h4xg9498 6b83c6309f 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79888852531275224688e+09,'ceacf2da3c3f','a9qcha9hax 6c22a3ec06 6b83c6309f n4yf67ahqk');
INSERT INTO "signals" VALUES(1798888525.31997,'ceacf2da3c3f','6c22a3ec06 6b83c6309f n4yf67ahqk');
INSERT INTO "signals" VALUES(1.79888852532276797297e+09,'ceacf2da3c3f','6c22a3ec06 6b83c6309f n4yf67ahqk');
INSERT INTO "signals" VALUES(1.79888852533370685584e+09,'ceacf2da3c3f','6b83c6309f ff5054169d b7kkem2x9w 9grfxhja8r');
INSERT INTO "signals" VALUES(1.79888852534076857563e+09,'ceacf2da3c3f','6b83c6309f ff5054169d b7kkem2x9w');
INSERT INTO "signals" VALUES(1.79888852534357929222e+09,'ceacf2da3c3f','6b83c6309f ff5054169d b7kkem2x9w');
INSERT INTO "signals" VALUES(1.7988885253545622826e+09,'ceacf2da3c3f','6b83c6309f kfc0qwf0q7 900ce2c412 z14n8wqq3y');
INSERT INTO "signals" VALUES(1.79888852536152958868e+09,'ceacf2da3c3f','6b83c6309f 900ce2c412 z14n8wqq3y');
INSERT INTO "signals" VALUES(1.79888852536433506011e+09,'ceacf2da3c3f','6b83c6309f 900ce2c412 z14n8wqq3y');
INSERT INTO "signals" VALUES(1.79888852537576985355e+09,'ceacf2da3c3f','6c22a3ec06 ff5054169d 4fk68a9e88 dhm47zy6kk');
INSERT INTO "signals" VALUES(1.79888852538296580311e+09,'ceacf2da3c3f','6c22a3ec06 ff5054169d dhm47zy6kk');
INSERT INTO "signals" VALUES(1.79888852538579416271e+09,'ceacf2da3c3f','6c22a3ec06 ff5054169d dhm47zy6kk');
INSERT INTO "signals" VALUES(1.79888852541210746767e+09,'ceacf2da3c3f','5rq8v42506 4c601dc59e 0dsjk9xp3k 9b4686c4d8');
INSERT INTO "signals" VALUES(1.79888852541776537901e+09,'ceacf2da3c3f','5rq8v42506 4c601dc59e 9b4686c4d8');
INSERT INTO "signals" VALUES(1.79888852542086672779e+09,'ceacf2da3c3f','6b83c6309f 3wmwgpca2e');
INSERT INTO "signals" VALUES(1.79888852542365670203e+09,'ceacf2da3c3f','6b83c6309f edw46zd07c');
INSERT INTO "signals" VALUES(1.79888852542637753487e+09,'ceacf2da3c3f','6b83c6309f fhhcft69e0');
INSERT INTO "signals" VALUES(1.79888852542977428434e+09,'ceacf2da3c3f','6c22a3ec06 6b83c6309f edw46zd07c');
INSERT INTO "signals" VALUES(1.79888852543315815924e+09,'ceacf2da3c3f','6c22a3ec06 6b83c6309f fhhcft69e0');
INSERT INTO "signals" VALUES(1.79888852543592882154e+09,'ceacf2da3c3f','6c22a3ec06 6b83c6309f fhhcft69e0');
INSERT INTO "signals" VALUES(1.79888852543844795228e+09,'ceacf2da3c3f','6c22a3ec06 6b83c6309f fhhcft69e0');
INSERT INTO "signals" VALUES(1.79888852544156241418e+09,'ceacf2da3c3f','6c22a3ec06 6b83c6309f edw46zd07c');
INSERT INTO "signals" VALUES(1.79888852544447827336e+09,'ceacf2da3c3f','990paxx065 af7e2faef6');
INSERT INTO "signals" VALUES(1.79888852544798469538e+09,'ceacf2da3c3f','990paxx065 af7e2faef6');
INSERT INTO "signals" VALUES(1.79888852549181985857e+09,'ceacf2da3c3f','v1d4hhad78');
INSERT INTO "signals" VALUES(1.79888852549666237827e+09,'ceacf2da3c3f','6b83c6309f xzga0ybm3t');
INSERT INTO "signals" VALUES(1.79888852550012850756e+09,'ceacf2da3c3f','6b83c6309f xzga0ybm3t');
INSERT INTO "signals" VALUES(1.79888852550307631493e+09,'ceacf2da3c3f','6b83c6309f xzga0ybm3t');
INSERT INTO "signals" VALUES(1.7988885255105009079e+09,'ceacf2da3c3f','v1d4hhad78');
INSERT INTO "signals" VALUES(1.79888852551717925076e+09,'ceacf2da3c3f','v1d4hhad78');
INSERT INTO "signals" VALUES(1.79888852551991796496e+09,'ceacf2da3c3f','6f3e9xg4a8 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852552322983744e+09,'ceacf2da3c3f','6f3e9xg4a8 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852552629685405e+09,'ceacf2da3c3f','qmjmsjw1k8 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852552933859829e+09,'ceacf2da3c3f','qmjmsjw1k8 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852553475809097e+09,'ceacf2da3c3f','v1d4hhad78');
INSERT INTO "signals" VALUES(1.79888852604670524595e+09,'ceacf2da3c3f','qmjmsjw1k8 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852605737662318e+09,'ceacf2da3c3f','v1d4hhad78');
INSERT INTO "signals" VALUES(1.79888852607247328755e+09,'ceacf2da3c3f','9ytsd83a7g');
INSERT INTO "signals" VALUES(1.79888852607534456247e+09,'ceacf2da3c3f','6b83c6309f we0f6cy44y');
INSERT INTO "signals" VALUES(1.79888852607870864874e+09,'ceacf2da3c3f','6b83c6309f we0f6cy44y');
INSERT INTO "signals" VALUES(1.79888852608159494398e+09,'ceacf2da3c3f','6b83c6309f we0f6cy44y');
INSERT INTO "signals" VALUES(1.79888852608746314053e+09,'ceacf2da3c3f','9ytsd83a7g');
INSERT INTO "signals" VALUES(1.79888852609357619287e+09,'ceacf2da3c3f','9ytsd83a7g');
INSERT INTO "signals" VALUES(1.79888852609627318381e+09,'ceacf2da3c3f','0e9c85f745 2j31j5khs9');
INSERT INTO "signals" VALUES(1.79888852609984636302e+09,'ceacf2da3c3f','0e9c85f745 2j31j5khs9');
INSERT INTO "signals" VALUES(1.79888852610278248789e+09,'ceacf2da3c3f','kjtxzg4z0q 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852610582518579e+09,'ceacf2da3c3f','kjtxzg4z0q 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852611112856866e+09,'ceacf2da3c3f','9ytsd83a7g');
INSERT INTO "signals" VALUES(1.79888852612385392185e+09,'ceacf2da3c3f','gcd5pbhj2x');
INSERT INTO "signals" VALUES(1.79888852612671899799e+09,'ceacf2da3c3f','6b83c6309f z5qn06d8ws');
INSERT INTO "signals" VALUES(1.79888852612995719902e+09,'ceacf2da3c3f','6b83c6309f z5qn06d8ws');
INSERT INTO "signals" VALUES(1.79888852613283324244e+09,'ceacf2da3c3f','6b83c6309f z5qn06d8ws');
INSERT INTO "signals" VALUES(1.79888852613879895213e+09,'ceacf2da3c3f','gcd5pbhj2x');
INSERT INTO "signals" VALUES(1.79888852614315843583e+09,'ceacf2da3c3f','gcd5pbhj2x');
INSERT INTO "signals" VALUES(1.79888852614593195916e+09,'ceacf2da3c3f','1a15m2db5n 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852614929771423e+09,'ceacf2da3c3f','1a15m2db5n 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852615240311624e+09,'ceacf2da3c3f','8s59j5p2dr 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852615555095673e+09,'ceacf2da3c3f','8s59j5p2dr 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852666678953177e+09,'ceacf2da3c3f','8s59j5p2dr 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852667698812479e+09,'ceacf2da3c3f','gcd5pbhj2x');
INSERT INTO "signals" VALUES(1.79888852668911528587e+09,'ceacf2da3c3f','m8nrtazyxs');
INSERT INTO "signals" VALUES(1.79888852669213867184e+09,'ceacf2da3c3f','6b83c6309f sva91xrq9g');
INSERT INTO "signals" VALUES(1.79888852669549870492e+09,'ceacf2da3c3f','6b83c6309f sva91xrq9g');
INSERT INTO "signals" VALUES(1.79888852669844579693e+09,'ceacf2da3c3f','6b83c6309f sva91xrq9g');
INSERT INTO "signals" VALUES(1.79888852670383048064e+09,'ceacf2da3c3f','m8nrtazyxs');
INSERT INTO "signals" VALUES(1.7988885267086372375e+09,'ceacf2da3c3f','m8nrtazyxs');
INSERT INTO "signals" VALUES(1.79888852671144342421e+09,'ceacf2da3c3f','df0dz6n2bs 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852671623253819e+09,'ceacf2da3c3f','df0dz6n2bs 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852672059679034e+09,'ceacf2da3c3f','4p4mv1qy3t 0e9c85f745');
INSERT INTO "signals" VALUES(1.79888852672505426409e+09,'ceacf2da3c3f','4p4mv1qy3t 0e9c85f745');
INSERT INTO "signals" VALUES(1.7988885267383310795e+09,'ceacf2da3c3f','2027-01-15');
INSERT INTO "signals" VALUES(1.79888852674296736717e+09,'ceacf2da3c3f','6c22a3ec06 avafzsc8x0');
INSERT INTO "signals" VALUES(1.79888852674824404722e+09,'ceacf2da3c3f','6c22a3ec06 avafzsc8x0');
INSERT INTO "signals" VALUES(1.79888852676083374026e+09,'ceacf2da3c3f','6e0990bb3b');
INSERT INTO "signals" VALUES(1.79888852679615736003e+09,'ceacf2da3c3f','4c601dc59e ff5054169d neq81bxgdj 8yb91rtvvd');
INSERT INTO "signals" VALUES(1.79888852680346179009e+09,'ceacf2da3c3f','4c601dc59e ff5054169d neq81bxgdj');
INSERT INTO "signals" VALUES(1.79888852680630350116e+09,'ceacf2da3c3f','4c601dc59e ff5054169d neq81bxgdj');
INSERT INTO "signals" VALUES(1.79888852681733775137e+09,'ceacf2da3c3f','ff5054169d 6b83c6309f 6zy4nyygx6 3see5p2m04');
INSERT INTO "signals" VALUES(1.79888852682284164428e+09,'ceacf2da3c3f','ff5054169d 6b83c6309f 3see5p2m04');
INSERT INTO "signals" VALUES(1.79888852695980334278e+09,'ceacf2da3c3f','jype7rmakr 80122d624c');
INSERT INTO "signals" VALUES(1.79888852696339368824e+09,'ceacf2da3c3f','4a7c0fcd9d jype7rmakr 80122d624c');
INSERT INTO "signals" VALUES(1.79888852696678972244e+09,'ceacf2da3c3f','8g7esssrkj 80122d624c');
INSERT INTO "signals" VALUES(1.79888852697044110298e+09,'ceacf2da3c3f','4a7c0fcd9d 8g7esssrkj 80122d624c');
INSERT INTO "signals" VALUES(1.79888852697403860093e+09,'ceacf2da3c3f','1nms44vhcw 80122d624c');
INSERT INTO "signals" VALUES(1.79888852697747683522e+09,'ceacf2da3c3f','4a7c0fcd9d 1nms44vhcw 80122d624c');
INSERT INTO "signals" VALUES(1.79888852700000286097e+09,'ceacf2da3c3f','4a7c0fcd9d jype7rmakr 80122d624c');
INSERT INTO "signals" VALUES(1.79888852700452804567e+09,'ceacf2da3c3f','4a7c0fcd9d jype7rmakr 80122d624c');
INSERT INTO "signals" VALUES(1.79888852700915741916e+09,'ceacf2da3c3f','4a7c0fcd9d jype7rmakr 80122d624c');
INSERT INTO "signals" VALUES(1.79888852702002668385e+09,'ceacf2da3c3f','4a7c0fcd9d 8g7esssrkj 80122d624c');
INSERT INTO "signals" VALUES(1.79888852703247094149e+09,'ceacf2da3c3f','4a7c0fcd9d 8g7esssrkj 80122d624c');
INSERT INTO "signals" VALUES(1.79888852703647828101e+09,'ceacf2da3c3f','4a7c0fcd9d 1nms44vhcw 80122d624c');
INSERT INTO "signals" VALUES(1.7988885270605187416e+09,'ceacf2da3c3f','597a4c48a6 j60x5x70a4 07f6672903');
INSERT INTO "signals" VALUES(1.7988885270641686916e+09,'ceacf2da3c3f','597a4c48a6 j60x5x70a4 07f6672903');
INSERT INTO "signals" VALUES(1.79888852706695508958e+09,'ceacf2da3c3f','597a4c48a6 j60x5x70a4 07f6672903');
INSERT INTO "signals" VALUES(1.79888852706996750833e+09,'ceacf2da3c3f','597a4c48a6 j60x5x70a4 07f6672903 d694pe9wtp');
INSERT INTO "signals" VALUES(1.79888852707438516619e+09,'ceacf2da3c3f','597a4c48a6 j60x5x70a4 07f6672903 d694pe9wtp');
INSERT INTO "signals" VALUES(1.79888852707982635492e+09,'ceacf2da3c3f','597a4c48a6 r6fheh035v 62297a3857');
INSERT INTO "signals" VALUES(1.79888852708344936372e+09,'ceacf2da3c3f','597a4c48a6 r6fheh035v 62297a3857');
INSERT INTO "signals" VALUES(1.798888527088455677e+09,'ceacf2da3c3f','597a4c48a6 w1ypbz897c 62297a3857');
INSERT INTO "signals" VALUES(1.79888852709336090089e+09,'ceacf2da3c3f','d44gytgdwd 07f6672903 62297a3857');
INSERT INTO "signals" VALUES(1.79888852709664106375e+09,'ceacf2da3c3f','d44gytgdwd 07f6672903 62297a3857');
INSERT INTO "signals" VALUES(1.79888852710166120526e+09,'ceacf2da3c3f','597a4c48a6 07f6672903 ym2d1p5n6h');
INSERT INTO "signals" VALUES(1.79888852710496759419e+09,'ceacf2da3c3f','597a4c48a6 07f6672903 ym2d1p5n6h');
INSERT INTO "signals" VALUES(1.79888852712698411938e+09,'ceacf2da3c3f','597a4c48a6 r6fheh035v 62297a3857');
INSERT INTO "signals" VALUES(1.79888852732566332818e+09,'ceacf2da3c3f','m8nrtazyxs');
INSERT INTO "signals" VALUES(1.7988885276763877869e+09,'ceacf2da3c3f','2027-01-15');
INSERT INTO "signals" VALUES(1.79888852844155311579e+09,'ceacf2da3c3f','ks4s2m8fke fee7d3a484');
INSERT INTO "signals" VALUES(1.79888852844480419163e+09,'ceacf2da3c3f','y105p2ytwn bad57cdbc6');
INSERT INTO "signals" VALUES(1.79888852844793248179e+09,'ceacf2da3c3f','e13bc50dac mm23ba4myk');
INSERT INTO "signals" VALUES(1.79888852845884323122e+09,'ceacf2da3c3f','d5fqehyag0');
INSERT INTO "signals" VALUES(1.79888852846539139748e+09,'ceacf2da3c3f','d5fqehyag0');
INSERT INTO "signals" VALUES(1.79888852953059983253e+09,'c37dca769de2','bmysg8kmq6 5774c2613a e13bc50dac yepgraj066');
INSERT INTO "signals" VALUES(1.7988885295467250347e+09,'c37dca769de2','5774c2613a e13bc50dac yepgraj066');
INSERT INTO "signals" VALUES(1.79888852955535078047e+09,'c37dca769de2','5774c2613a e13bc50dac yepgraj066');
INSERT INTO "signals" VALUES(1.7988885295858495235e+09,'c37dca769de2','k5ff5042hh e13bc50dac');
INSERT INTO "signals" VALUES(1.79888852958979964251e+09,'c37dca769de2','k5ff5042hh e13bc50dac');
INSERT INTO "signals" VALUES(1.79888852959285974503e+09,'c37dca769de2','k5ff5042hh e13bc50dac');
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
INSERT INTO "statistiques" VALUES('1k52x65qhx4jgqqrev1jwnh0q2v','allumettes','classique',1,0,0);
INSERT INTO "statistiques" VALUES('1k52x65qhx4jgqqrev1jwnh0q2v','chasse','classique',1,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhx4jgqqrev1jwnh0q2v','encheres','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhx4jgqqrev1jwnh0q2v','espion','classique',1,0,0);
INSERT INTO "statistiques" VALUES('1k52x65qhx4jgqqrev1jwnh0q2v','puissance4','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhx4jgqqrev1jwnh0q2v','whist','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhx64196ryx3c8fnq82f','allumettes','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhx64196ryx3c8fnq82f','chasse','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhx64196ryx3c8fnq82f','encheres','classique',1,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhx64196ryx3c8fnq82f','espion','classique',0,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qhx64196ryx3c8fnq82f','puissance4','classique',1,0,0);
INSERT INTO "statistiques" VALUES('1k52x65qhx64196ryx3c8fnq82f','whist','classique',1,0,0);
INSERT INTO "statistiques" VALUES('1k52x65qjejhtjm5dtxjyg6nryd','mastermind','classique',4,0,1);
INSERT INTO "statistiques" VALUES('1k52x65qjemv6gb1g61ydcg12gv','mastermind','classique',2,0,2);
INSERT INTO "statistiques" VALUES('1k52x65qjepqa06g2dzpdgxjc7s','mastermind','classique',1,0,2);
INSERT INTO "statistiques" VALUES('1k52x65qjer042x6nrnzntje55m','mastermind','classique',0,0,1);
CREATE TABLE tallies (
	ranking VARCHAR NOT NULL, 
	score INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (ranking, score)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('1k52x65qjnz54yc26v1d4hhad78',27,1);
INSERT INTO "tallies" VALUES('1k52x65qjnz54yc26v1d4hhad78',28,1);
INSERT INTO "tallies" VALUES('1k52x65qjnz54yc26v1d4hhad78',39,1);
INSERT INTO "tallies" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',27,1);
INSERT INTO "tallies" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',28,1);
INSERT INTO "tallies" VALUES('1k52x65qjrbx8kasa9ytsd83a7g',39,1);
INSERT INTO "tallies" VALUES('1k52x65qjta6f53etgcd5pbhj2x',27,1);
INSERT INTO "tallies" VALUES('1k52x65qjta6f53etgcd5pbhj2x',28,1);
INSERT INTO "tallies" VALUES('1k52x65qjwbksmz2xm8nrtazyxs',27,1);
INSERT INTO "tallies" VALUES('1k52x65qjwbksmz2xm8nrtazyxs',28,1);
INSERT INTO "tallies" VALUES('1k52x7zx62kkr69j5d5fqehyag0',13,2);
INSERT INTO "tallies" VALUES('2027-01-15',27,1);
INSERT INTO "tallies" VALUES('cotes:mastermind:classique',-1600,1);
CREATE TABLE to_archive (
	date DOUBLE NOT NULL, 
	partie_id VARCHAR NOT NULL, 
	PRIMARY KEY (date, partie_id)
)
 WITHOUT ROWID

;
INSERT INTO "to_archive" VALUES(1.80000066100151252749e+09,'1k52x7zx58v3cvwcdneq81bxgdj');
INSERT INTO "to_archive" VALUES(1.80000066100158119201e+09,'1k52x7zx5a1cstgpfjype7rmakr');
INSERT INTO "to_archive" VALUES(1.80000066100159645081e+09,'1k52x7zx5a9evn97a8g7esssrkj');
INSERT INTO "to_archive" VALUES(1.80000066100160026547e+09,'1k52x7zx5aghthpcw1nms44vhcw');
INSERT INTO "to_archive" VALUES(1.8000006610016174316e+09,'1k52x7zx5c8gapmpaj60x5x70a4');
INSERT INTO "to_archive" VALUES(1.80000069100238037104e+09,'1k52x8wgpzxv7qzb1yepgraj066');
INSERT INTO "to_archive" VALUES(1.8000006910023937226e+09,'1k52x8wgq0jfqy8znk5ff5042hh');
CREATE TABLE to_unlist (
	jeu VARCHAR NOT NULL, 
	partie_id VARCHAR NOT NULL, 
	identity VARCHAR NOT NULL, 
	PRIMARY KEY (jeu, partie_id, identity)
)
 WITHOUT ROWID

;
INSERT INTO "to_unlist" VALUES('allumettes','1k52x7zx62cvxe8yxy105p2ytwn','a53443f4baf36caddafb00bad57cdbc6');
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
INSERT INTO "tokens" VALUES('1dc43595825a21c579bfd35774c2613a',0,'1k52x7zx622c6avhecm6vrcssav',NULL,NULL,'1dc43595825a21c579bfd35774c2613a');
INSERT INTO "tokens" VALUES('2b723c991e2a6d26da09486b83c6309f',0,'1k52x65qjejhtjm5dtxjyg6nryd',NULL,'63871b23ed818bce5c6bde8b58ea8cba','2b723c991e2a6d26da09486b83c6309f');
INSERT INTO "tokens" VALUES('3c0fa7905173ed0c3e983807f6672903',0,'1k52x7zx5c6hmra8a9mat1bnyk4',NULL,NULL,'3c0fa7905173ed0c3e983807f6672903');
INSERT INTO "tokens" VALUES('3d65c75cb4b071d0edcd59597a4c48a6',0,'1k52x7zx5c2g0rq5xcgbv5t9hcs',NULL,NULL,'3d65c75cb4b071d0edcd59597a4c48a6');
INSERT INTO "tokens" VALUES('4a0ce0c6af27fd6d548c399b4686c4d8',0,'1k52x65qjewp5cjhx9733c4w4z6',NULL,NULL,'4a0ce0c6af27fd6d548c399b4686c4d8');
INSERT INTO "tokens" VALUES('56a04fef80a40326c9c46962297a3857',0,'1k52x7zx5c4de12p022s84hhnf2',NULL,NULL,'56a04fef80a40326c9c46962297a3857');
INSERT INTO "tokens" VALUES('609c3e6ee780445ab0c321e13bc50dac',0,'1k52x7zx61y8y4md0s65ah52spg',NULL,NULL,'609c3e6ee780445ab0c321e13bc50dac');
INSERT INTO "tokens" VALUES('63871b23ed818bce5c6bde8b58ea8cba',1,'1k52x65qjejhtjm5dtxjyg6nryd','1e93fabb6e0fa1b624dfb318e423ff6fedd8803cff9cc926ecef0a888dbf12b149cb302ab28bd2080a523037673bc83445',NULL,'2b723c991e2a6d26da09486b83c6309f');
INSERT INTO "tokens" VALUES('66d758ec8ff4c536dd2876af7e2faef6',0,'1k52x65qjetr5hbte6fvy3xy7s3',NULL,NULL,'66d758ec8ff4c536dd2876af7e2faef6');
INSERT INTO "tokens" VALUES('80f90e9a96708072aa09814a7c0fcd9d',0,'1k52x65qhx64196ryx3c8fnq82f',NULL,NULL,'80f90e9a96708072aa09814a7c0fcd9d');
INSERT INTO "tokens" VALUES('9bb3fb649e3151ee7fb40dff5054169d',0,'1k52x65qjepqa06g2dzpdgxjc7s',NULL,NULL,'9bb3fb649e3151ee7fb40dff5054169d');
INSERT INTO "tokens" VALUES('aa3ba62ce9e8f94854fc2280122d624c',0,'1k52x65qhx4jgqqrev1jwnh0q2v',NULL,NULL,'aa3ba62ce9e8f94854fc2280122d624c');
INSERT INTO "tokens" VALUES('bcb9eafecc7fad07188abc4c601dc59e',0,'1k52x65qjer042x6nrnzntje55m',NULL,NULL,'bcb9eafecc7fad07188abc4c601dc59e');
INSERT INTO "tokens" VALUES('e3ea7aa554d76bdf7ebfde6c22a3ec06',0,'1k52x65qjemv6gb1g61ydcg12gv',NULL,NULL,'e3ea7aa554d76bdf7ebfde6c22a3ec06');
INSERT INTO "tokens" VALUES('e79f9738de2f5fb20073968cd562bb57',0,'1k52x7zx5c2g0rq5xcgbv5t9hcs',NULL,NULL,'3d65c75cb4b071d0edcd59597a4c48a6');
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
CREATE INDEX ix_liaisons_date_fin ON liaisons (date_fin);
CREATE INDEX ix_liaisons_identity ON liaisons (identity);
CREATE INDEX ix_retouches_date ON retouches (date);
CREATE INDEX ix_participants_activite ON participants (token_hash, jeu, statut, activite, partie_id);
CREATE INDEX ix_mentions_owner ON mentions (owner);
CREATE INDEX ix_mentions_deleted ON mentions (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX ix_receipts_subject ON receipts (subject) WHERE subject IS NOT NULL;
CREATE INDEX ix_receipts_profil ON receipts (profil) WHERE profil IS NOT NULL;
CREATE INDEX ix_rencontres_profils ON rencontres (profils, jour);
CREATE INDEX ix_parties_shape ON parties (jeu, shape, id) WHERE shape IS NOT NULL;
COMMIT;
