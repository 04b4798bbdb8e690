BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE archives (
	partie_id VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	premier INTEGER NOT NULL, 
	contenu BLOB NOT NULL, 
	PRIMARY KEY (partie_id, numero)
);
INSERT INTO "archives" VALUES('1k52wm9h00dvmrm52msdt462q2n',16,1,X'78BB9D40E81F33E402A616632834D23104968786160608A08304492AE0A3F20FAF4429AC89D10D0F67A7FCA4C152D2C3CA7458618E52F2935292A397D4461825B501954B6A421E36C2EA6168E585EE6FBCFEC5553B915E5B19130A0343E223DD88944837C21EE9E07A1D5ACB834386D42020EC65232A463B315E36C2EA65D4960C6A6A272E99E3F2B121812609ED5B11484182DE5132CC36352ACFB5CC30A8CA4B32C9284B364ACAC8B334AB28CE482A51AA8D05002BE69F79');
INSERT INTO "archives" VALUES('1k52wm9h02ep56g5qxdvfpqm38h',9,1,X'78BB9D40E81F33E402E5341D431D131D43605968686180003A504852C11E957F78254A214D8C6E78F83AE5271155C2231B8AB585835AB2E3AC0DA155A07130A555A0B98E91692C72418B64A311B28D46CE101BF156BA464457BAD86D3446B6D10C62A3175E3F1263A3A98E91398A8D4495FFA9E989394495FFA0121F25BD83CA7FA448446FE21A669B1A95E75A66181A16989865575615E6E69A15169624A59BE401130800226FE983');
INSERT INTO "archives" VALUES('1k52wm9h06gxk7nhc7zej85w30y',22,1,X'78BB9D40E81F33E402A616431D632468042C130D2D0C1040070D9254D0FBE497A294D9C4688607B7CFFBFD7B1349D66E0CD3FEB8B9FF71F3EAC15265C02A0758AD805285E0AA127015FBA45703C654AE0608058211D64080D68CE86181370CB0558BE8FE35C2F0AF0121FF1A13F4AF3129FE352610E9E00602B4B9000E0552A39C70141B11F2B221F1E9DC8894746E84EC65D426116A6AA7A4E54338CAA9D9D221C6FF4658FD0F6FFC21C738241D108A722A34E64848D5C478D118AB176145172C7291FD4AEF928CB66D501D63502B1400C42B44B8');
INSERT INTO "archives" VALUES('1k52wm9h08pb3kqqdbat6hb2xst',9,1,X'78BB9D40E81F33E402E5341D431D131D43605968686180003A504852C1EE935F8A524613A3191EBC3EEFF7EF4D24AA884736166B1307B568C7591D7A3B83EBC0400F4AEB40731D23D358E49216C94623641B8D82C1365A38E3B3D188E85A17BB8DC6283642FC688AD78FC4D868AA63648E62235115406A7A620E511500A8C84749F0A00A002912D1DBB886D9A646E5B9961986E6950545968669D94059E32213A01B52800904009330EA66');
INSERT INTO "archives" VALUES('1k52wm9h0as3qwexsqj23t37jqz',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B0304D001553EA414E88F9BFB1F37AF26B758F739BC32712814EDA494DCE825B31146C96C40E592399AA8A6234C0EC572624A722C4917610F52B235422BC941E5380012ADC925');
INSERT INTO "archives" VALUES('1k52wm9h0bgc2ywdvenmqqsgpy2',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B0304D001553EA414E83E875726925BA83F6EEE7FDCBC7A2814ED182537E1E2D780CAC56F34EEF6A111224DC1E4502C27A6B8C6923E11F6E04D9BB5B1000CDDC204');
INSERT INTO "archives" VALUES('1k52wm9h0c78pmnk51t8wzs97nt',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B0304D001553EA414E83E875726925BA83F6EEE7FDCBC7A2814ED9494DCE825B511CD4BEA68A29A92303914CB8929D9B12465843D48C9D808AD640795EB00656BCD86');
INSERT INTO "archives" VALUES('1k52wm9h0cygpqt1pfgm13xgnw3',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B0304D001553EA414E83E875726925BA83F6E5AF3B869FD5028DA892BB97195CD86342F9BA371371E8D10090E2687623931653996C48BB0076FC2AD8D0500A3FEC9FF');
INSERT INTO "archives" VALUES('1k52wm9h0dnsjxkkxdk3qqdf80a',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B0304D001553EA414E83E875726925BA8078072D65028D97115DCE417CE46542E9CA371B71E8D10290E2687623931853996D48BB0076FCAAD8D05001001C894');
INSERT INTO "archives" VALUES('1k52wm9h0ee66w40sjxartewc11',9,1,X'78BB9D40E81F33E48A36D13106E635AE68430B0304D001553EA414E88F9BD63C6E5A4F6EB1FEB8B9FF71F3EAA150B8E32ABB7195CFA497D7C6542EAFA3896A50C2E4502C27A67CC792A011F620256623B4F21D54BA03006D9BD106');
INSERT INTO "archives" VALUES('1k52wm9h0f6b1qy7mtb2rt01skk',6,1,X'78BB9D40E81F33E48A3601E634AE68430B030400563CA414E60F964C7DB0B4F1C192750F966C22B760F7CB7FBF7F2F2D4B777CAD29981C4A49494CE186253611F620C5A4115AE1062ADA00EDAA820D');
INSERT INTO "archives" VALUES('1k52wm9h0fr3y792qad0m01jp7d',9,1,X'78BB9D40E81FC596CB8D02310C40EF5BC69CF7603B7112F7B02DECC1F98CC4811238510075AC28835268643D208DC400332CAC442C254AE2833F899FF1C35E8B3321AB8498601CF80983FCA9A87F1D7EF432426D6D305B9D9B05101F58805CAAC8D56B0025854810C8E6E1B4F5A889317AAEA1652F587C8920E4587A4ADD4384195375DCEE8EDBFD7D73D8958C2CA29C72F26AB9CC35D1D0DB60E4121A3431AB1AB8DA48D4EE4DAD77BE688C1C4BCDDD3BF133C79B67E8726B37258BBF220BFC3359966241B3289E20F9B4CCC762EA212E78F808EE5EFBDF9BEF5FE6DF1E90');
INSERT INTO "archives" VALUES('1k52wm9h0ge0wzpjcc24z4ydcyf',34,1,X'78BB9D40E81FB5983D4E033110857BCEE2623DB6D7768942B55BAD28518A14880689068EC231A82922AEB067229BD9447E088F1646A64B81BEBCF8CDE71F7BF3E08CB3270DDAD45DFFEC69E7F98BCDE7F7F9387FCC5FF3E77FBD7E787B7DB9FC2F7FA8DABDFC66C236C79B9BDB6937B76828EC4B8516482A91C3EE4CF4EAED3419F235A2FBB9972FC8AC466643AE86F42532F3CFBA1C1DEA4452860C25317046BA6F99B1878C4C1CC5EA6833C692D8337110D7710B512A6B02E2DD99683B35920F7FBF2333B695072489DDD18EA4ED4AA6E398A3581E6D4A0BE6498CF46D538279261ECAAC769D54580BEA89DCD8A49E113125A8C7ADEA69BB96E09EC88D25B55FC594209FB036562D583125D86762646CDB58D00FAD6BD9D43E16F443EBF6ACAE4F3014AB0702B04FCFC85BF5907843A98A04FB78460635D219CA5524D827B10A2635928CEBAA48B0CFC4C85EDD583125DA879151DD583125D867E4B91CDAA604FB0C9C32A8916263C13E9793BAFE4829C604FD389E92AC468A8B09FA596F07FA43A55DAE6BB5DB01E8C7737FB2DA789D7104C84D0F3F8F4F87E74D0F3FCB530F5C7497879F6F3F249C18');
INSERT INTO "archives" VALUES('1k52wm9h0h9wba205n9rkrqn3bj',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B033830D401553EA414E83E8757260EB6C2193B8D51FA122E420D0815A186C47BCB88146F19217B0B569DC06A1968DD03E19253A760E3A107860981C020A60AA020CD83EA0000A329D7E1');
INSERT INTO "archives" VALUES('1k52wm9h0j2sags0wg18jdna092',5,1,X'78BB9D40E81F33E48A3606E634AE68430B03383004563CA414E651F987572AF882B247DE60299FA10532B4208696D2608A9CC2171B0FBDE035C128780D500A5E62CA4A0A1207A8B00400900493B3');
INSERT INTO "archives" VALUES('1k52wm9h0jawyn2qrcfpxzje2j7',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B033830D401553EA414E851F987572AF882B248DE602BA3B1D3F80B61F462D510A358352054AC1A12EF4723D4CA9370BB4F87E242186210BE021854FC02000965AFF5');
INSERT INTO "archives" VALUES('1k52wm9h0kx2ydrytt5zd37kmqr',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B033830D401553EA414E83E8757260EB6C2193B4D4AE98B5EBA1A6194AE06844A5743E27D6C448A8F8D907D0CAB69603E45E59353DF10131A2604428398EA8182FC00AA1F00F7DEDF40');
INSERT INTO "archives" VALUES('1k52wm9h0mp25gqttvg060gzg2x',5,1,X'78BB9D40E81F33E48A3606E634AE68430B03383004563CA414E651F987572AF882B247DE60299FA1E532AC9886D19012999CF2171B0FBDEC35C1287B0D50CA5E628A4B0AD207A8BC04001F7B9476');
INSERT INTO "archives" VALUES('1k52wm9h0nph8k2kmd92ebngszw',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B033830D401553EA414E83E8757260EB6C2193B8D51FA122E420D0815A186C47BCB88146F19217B0B5AC9402968CD03A6C8A950B0F1D043C28440481053FE5390E0411500005868D72C');
INSERT INTO "archives" VALUES('1k52wm9h0pd9k70e237nmvkf3k0',5,1,X'78BB9D40E81F33E48A3606E634AE68430B03383004563CA414E651F987572AF882B247DE60299FA1E532AC408696CF90529B9CE2171B0FBDE835C1287A0D508A5E624A4B0A9207A8B8040093F0942F');
INSERT INTO "archives" VALUES('1k52wm9h0pnkey20sgm8cb12sm1',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B033830D401553EA414E851F987572AF882B248DE602BA3B1D3F80B61F462D510A358352054AC1A12EF4723D4CA9370BB4F87E242186210BE021854FC02000965AFF5');
INSERT INTO "archives" VALUES('1k52wm9h0qzghpsvk5p7a9mfqw1',8,1,X'78BB9D40E81F33E48A36D63106E635AE68430B033830D401553EA414E83E8757260EB6C2193B8D51FA122E420D0815A186C47BCB88146F19217B0B5AD7402994BA869C1A051B0F3D284C08040531150005291E5403000039A9D787');
INSERT INTO "archives" VALUES('1k52wm9h0rmv0pg5hqt4j2gnm6g',5,1,X'78BB9D40E81F33E48A3606E634AE68430B03383004563CA414E651F987572AF882B247DE602B9F61453072394D4EF18B8D875EF49A6014BD0628452F31A52505C903545C02008371941C');
INSERT INTO "archives" VALUES('1k52wm9h0scdt3mpfk6z4pjn96a',5,1,X'78BB9D40E81F33E48A3606E634AE68430B03383004563CA414E68F9BFB1F37AF1E2C4533B42C8696C128453139052F361E7AA16B8251E81AA014BAC4949314240C504109006851930F');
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
INSERT INTO "concours" VALUES('1k52wm9h0gpwampan0s8ykmadmc','1k52wm9h0gp1ab5h1xwy5e3zr5m','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','f69b71c17db78252639acfcb5ef5c3a3501c1eb18edb43f2b89e264cd2e7ec7f',3,13,3,3,0,1,1,0,1.80000000000053405752e+09,1.80000000000060081479e+09,'Défi class-closed',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks','1k52wm9h0kaw437fyqdykcpdjh1','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','3dfec8c9ea1fdd08282618d7ad48f4b14bc8daf97938a6bc67784ec1c9fa2c64',3,13,3,3,0,1,0,0,1.80000000000061798101e+09,1800604800.001,'Défi class-open',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52wm9h0n76q0jytsre1d8qttj','1k52wm9h0n7saaybvabern88vg7','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','5791ea1bb5359248c597aa8bb9715276f08996fd1097cfc054dd4af4f28cda19',3,13,2,2,0,0,1,0,1.80000000000067901613e+09,1.80000000000073623659e+09,'Défi public-closed',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('1k52wm9h0qg9vqn8v1wd2tx520r','1k52wm9h0qgpxwcqtrdfgm3hejy','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','1f313166f5df1f0d63925daeb0e880df10e3d32724999c83d0e08ea4752f1ccb',3,13,2,2,0,0,0,0,1.80000000000075149539e+09,1800604800.001,'Défi public-open',3600,'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO "concours" VALUES('2027-01-15','1k521szpr00caqx9gzmh5t2nyty','mastermind','{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}','cecd5522a90accf954ec31ee75b35d45b58e2243b92c7feacdad4d2e3b746f1e',3,13,1,1,0,0,0,0,1799971200.0,1800057600.0,'Concours du jour',NULL,NULL);
CREATE TABLE cotes (
	profil VARCHAR NOT NULL, 
	regles VARCHAR NOT NULL, 
	cote INTEGER NOT NULL, 
	ecart INTEGER NOT NULL, 
	parties INTEGER NOT NULL, 
	PRIMARY KEY (profil, regles)
)
 WITHOUT ROWID

;
INSERT INTO "cotes" VALUES('1k52wm9h0a4g5ds6f866tx5bpf7','classique',1619,186,5);
INSERT INTO "cotes" VALUES('1k52wm9h0a6rr319wwyttavyt8k','classique',1512,189,4);
INSERT INTO "cotes" VALUES('1k52wm9h0a8zakb9wqbv2227yxy','classique',1456,191,3);
INSERT INTO "cotes" VALUES('1k52wm9h0aa4dhh9p33yfcmt00f','classique',1443,197,1);
CREATE TABLE evenements (
	partie_id VARCHAR NOT NULL, 
	numero INTEGER NOT NULL, 
	date DOUBLE NOT NULL, 
	contenu TEXT NOT NULL, 
	PRIMARY KEY (partie_id, numero)
)
 WITHOUT ROWID

;
INSERT INTO "evenements" VALUES('1k52wm9h002pf7fjw6pt5pfwff4',1,1.80000000000000381474e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h006fadgvp3qc495rxvm',1,1.8000000000000076294e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h006fadgvp3qc495rxvm',4,1.80000000000001144414e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h006fadgvp3qc495rxvm',7,1.80000000000012588506e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h006fadgvp3qc495rxvm',8,1.80000000000012969972e+09,'[{"type":"nouveau_jeton","siege":2,"couleur":"ROUGE"}]');
INSERT INTO "evenements" VALUES('1k52wm9h023brc9w0238w66yzsv',1,1.80000000000006866451e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h026qbecmbtjrmxt0d2y',1,1.80000000000007247917e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h026qbecmbtjrmxt0d2y',3,1.800000000000076294e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52wm9h026qbecmbtjrmxt0d2y',4,1.80000000000013351438e+09,'[{"type":"joueur_pret","siege":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h026qbecmbtjrmxt0d2y',5,1.80000000000013732912e+09,'[{"type":"pli","tour":1,"tapis":[["7C"],["AD"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO "evenements" VALUES('1k52wm9h04b7fy9bxd4x8nkmy4a',1,1.80000000000014114378e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h04b7fy9bxd4x8nkmy4a',3,1.80000000000014495852e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52wm9h04b7fy9bxd4x8nkmy4a',4,1.80000000000014877318e+09,'[{"type":"joueur_pret","siege":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h04q052pq4s0xksv2b9c',1,1.80000000000015258783e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h04q052pq4s0xksv2b9c',2,1.80000000000015640266e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h04q052pq4s0xksv2b9c',5,1.80000000000016021732e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"Carol","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h04q052pq4s0xksv2b9c',8,1.80000000000016403198e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h04q052pq4s0xksv2b9c',10,1.80000000000016784672e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"nouveau_tour","siege":3,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h05a1410ebrqjbtj0enr',4,1.80000000000017547612e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"knuth","bot":"knuth"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h05a1410ebrqjbtj0enr',10,1.80000000000017929078e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1},{"type":"nouveau_code","siege":2,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52wm9h05n9jvwtbgwmsm9p1nv',3,1.80000000000018310544e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"auto","bot":"auto"},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52wm9h05n9jvwtbgwmsm9p1nv',4,1.80000000000018692018e+09,'[{"type":"pli","tour":1,"tapis":[["2S"],["3S"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO "evenements" VALUES('1k52wm9h05xrbcs8x9djh19m7yg',1,1.80000000000019073484e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h05xrbcs8x9djh19m7yg',2,1.80000000000019454949e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"L�a","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h06464dr98kdb8w20ekt',1,1.80000000000019836424e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h06464dr98kdb8w20ekt',2,1.80000000000020217889e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"L�a","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h06464dr98kdb8w20ekt',5,1.80000000000020599355e+09,'[{"type":"ajouter_joueur","siege":3,"nom":"ハル","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h08fs2sed25746cp5e8d',1,1.80000000000027275083e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"ハル","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h08fs2sed25746cp5e8d',3,1.80000000000027656548e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO "evenements" VALUES('1k52wm9h0fgqp7ep2k6x6wpspc8',1,1.80000000000049781801e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"1dcd612d078e50ee4d1650dd2ad6448a6325327a7be37dbfca23819a73207658"}]');
INSERT INTO "evenements" VALUES('1k52wm9h0fmvj803aye74r7ex4t',1,1.80000000000050163267e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"3deedbef7c5795c6b7b609785a1cf44c87500c8bb29527d119b29587801f0292"}]');
INSERT INTO "evenements" VALUES('1k52wm9h0fmvj803aye74r7ex4t',4,1.80000000000050926207e+09,'[{"type":"ajouter_joueur","siege":2,"nom":"ハル","bot":null,"empreinte":"9b92cb4c2577a6aad8391c28f38651fbc7f7cf1a6868e7e110d1398ee787fa4b"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h0fmvj803aye74r7ex4t',7,1.80000000000052452087e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h0myq5055k62zg3ts98f',3,1.8000000000006694794e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h0myq5055k62zg3ts98f',6,1.80000000000067329405e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE","BONNE_PLACE"],"bonne_place":2,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52wm9h0rvar2p9n08hj29zx26',3,1.80000000000079536438e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wm9h0rvar2p9n08hj29zx26',6,1.80000000000079917903e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO "evenements" VALUES('1k52wm9h0znb4hvc2bhn96xshbt',1,1.80000000000006484986e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h11p46kyzqmm6qqtbg4n',1,1.80000000000012207023e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wm9h17ypr91fkanc3r4resd',1,1.80000000000032234197e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO "evenements" VALUES('1k52wp3pk3twr7ymm7cksqpwave',4,1.80000006100082588196e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"कुमल","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wp3pk3twr7ymm7cksqpwave',7,1.80000006100083541869e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wp3pk3twr7ymm7cksqpwave',9,1.80000006100083923335e+09,'[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]}}]');
INSERT INTO "evenements" VALUES('1k52wp3pk4hvb07k9nwvbb58z8c',4,1.80000006100084877008e+09,'[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO "evenements" VALUES('1k52wp3pk4hvb07k9nwvbb58z8c',7,1.80000006100085639948e+09,'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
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
CREATE TABLE leases (
	worker VARCHAR NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (worker)
);
INSERT INTO "leases" VALUES('9a3d819a64b6',1.79861067985894250865e+09);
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
INSERT INTO "manches" VALUES('1k52wm9h0gpwampan0s8ykmadmc',1,1,'1k52wm9h0h9wba205n9rkrqn3bj',2);
INSERT INTO "manches" VALUES('1k52wm9h0gpwampan0s8ykmadmc',2,1,'1k52wm9h0j2sags0wg18jdna092',1);
INSERT INTO "manches" VALUES('1k52wm9h0gpwampan0s8ykmadmc',2,2,'1k52wm9h0jawyn2qrcfpxzje2j7',13);
INSERT INTO "manches" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',1,1,'1k52wm9h0kx2ydrytt5zd37kmqr',2);
INSERT INTO "manches" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',2,1,'1k52wm9h0mp25gqttvg060gzg2x',1);
INSERT INTO "manches" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',2,2,'1k52wm9h0myq5055k62zg3ts98f',NULL);
INSERT INTO "manches" VALUES('1k52wm9h0n76q0jytsre1d8qttj',1,1,'1k52wm9h0nph8k2kmd92ebngszw',2);
INSERT INTO "manches" VALUES('1k52wm9h0n76q0jytsre1d8qttj',2,1,'1k52wm9h0pd9k70e237nmvkf3k0',1);
INSERT INTO "manches" VALUES('1k52wm9h0n76q0jytsre1d8qttj',2,2,'1k52wm9h0pnkey20sgm8cb12sm1',13);
INSERT INTO "manches" VALUES('1k52wm9h0qg9vqn8v1wd2tx520r',1,1,'1k52wm9h0qzghpsvk5p7a9mfqw1',2);
INSERT INTO "manches" VALUES('1k52wm9h0qg9vqn8v1wd2tx520r',2,1,'1k52wm9h0rmv0pg5hqt4j2gnm6g',1);
INSERT INTO "manches" VALUES('1k52wm9h0qg9vqn8v1wd2tx520r',2,2,'1k52wm9h0rvar2p9n08hj29zx26',NULL);
INSERT INTO "manches" VALUES('2027-01-15',1,1,'1k52wm9h0scdt3mpfk6z4pjn96a',1);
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
CREATE TABLE participants (
	partie_id VARCHAR NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	jeu VARCHAR NOT NULL, 
	statut VARCHAR NOT NULL, sieges INTEGER DEFAULT '0' NOT NULL, revanche VARCHAR, pool VARCHAR, 
	PRIMARY KEY (partie_id, token_hash)
)
 WITHOUT ROWID

;
INSERT INTO "participants" VALUES('1k52wm9h002pf7fjw6pt5pfwff4','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h006fadgvp3qc495rxvm','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h006fadgvp3qc495rxvm','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h00dvmrm52msdt462q2n','e6c9296b16ad10445a32a42e0104aa3a','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h00dvmrm52msdt462q2n','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','terminee',4,'1k52wm9h0znb4hvc2bhn96xshbt',NULL);
INSERT INTO "participants" VALUES('1k52wm9h023brc9w0238w66yzsv','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h026qbecmbtjrmxt0d2y','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h026qbecmbtjrmxt0d2y','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h02ep56g5qxdvfpqm38h','e6c9296b16ad10445a32a42e0104aa3a','bataille','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h02ep56g5qxdvfpqm38h','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','terminee',4,'1k52wm9h11p46kyzqmm6qqtbg4n',NULL);
INSERT INTO "participants" VALUES('1k52wm9h04b7fy9bxd4x8nkmy4a','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h04b7fy9bxd4x8nkmy4a','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h04q052pq4s0xksv2b9c','0a25ba4d63cf94d4846b51c7823302f7','mastermind','en_cours',8,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h04q052pq4s0xksv2b9c','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h04q052pq4s0xksv2b9c','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h05a1410ebrqjbtj0enr','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h05n9jvwtbgwmsm9p1nv','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h05xrbcs8x9djh19m7yg','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h05xrbcs8x9djh19m7yg','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_attente',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h06464dr98kdb8w20ekt','0a25ba4d63cf94d4846b51c7823302f7','mastermind','en_cours',8,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h06464dr98kdb8w20ekt','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h06464dr98kdb8w20ekt','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','en_cours',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h06gxk7nhc7zej85w30y','0a25ba4d63cf94d4846b51c7823302f7','mastermind','terminee',8,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h06gxk7nhc7zej85w30y','e6c9296b16ad10445a32a42e0104aa3a','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h06gxk7nhc7zej85w30y','f8c7eb02cf29f3f3b6cface9a8c6c1c6','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h08fs2sed25746cp5e8d','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h08fs2sed25746cp5e8d','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','en_cours',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h08pb3kqqdbat6hb2xst','e6c9296b16ad10445a32a42e0104aa3a','bataille','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h08pb3kqqdbat6hb2xst','f8c7eb02cf29f3f3b6cface9a8c6c1c6','bataille','terminee',4,'1k52wm9h17ypr91fkanc3r4resd',NULL);
INSERT INTO "participants" VALUES('1k52wm9h0as3qwexsqj23t37jqz','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0as3qwexsqj23t37jqz','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0bgc2ywdvenmqqsgpy2','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0bgc2ywdvenmqqsgpy2','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0c78pmnk51t8wzs97nt','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0c78pmnk51t8wzs97nt','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0cygpqt1pfgm13xgnw3','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0cygpqt1pfgm13xgnw3','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0dnsjxkkxdk3qqdf80a','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0dnsjxkkxdk3qqdf80a','a8e485dee6a54f7acd637b900ce2c412','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0ee66w40sjxartewc11','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0ee66w40sjxartewc11','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0f6b1qy7mtb2rt01skk','4a0ce0c6af27fd6d548c399b4686c4d8','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0f6b1qy7mtb2rt01skk','bcb9eafecc7fad07188abc4c601dc59e','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0fgqp7ep2k6x6wpspc8','2b723c991e2a6d26da09486b83c6309f','mastermind','en_attente',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0fmvj803aye74r7ex4t','2b723c991e2a6d26da09486b83c6309f','mastermind','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0fmvj803aye74r7ex4t','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','en_cours',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0fr3y792qad0m01jp7d','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0fr3y792qad0m01jp7d','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0ge0wzpjcc24z4ydcyf','66d758ec8ff4c536dd2876af7e2faef6','bataille','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0h9wba205n9rkrqn3bj','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0j2sags0wg18jdna092','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0jawyn2qrcfpxzje2j7','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0kx2ydrytt5zd37kmqr','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0mp25gqttvg060gzg2x','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0myq5055k62zg3ts98f','66492d4bd01009f3661db60e9c85f745','mastermind','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0nph8k2kmd92ebngszw','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0pd9k70e237nmvkf3k0','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0pnkey20sgm8cb12sm1','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0qzghpsvk5p7a9mfqw1','2b723c991e2a6d26da09486b83c6309f','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0rmv0pg5hqt4j2gnm6g','66492d4bd01009f3661db60e9c85f745','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0rvar2p9n08hj29zx26','66492d4bd01009f3661db60e9c85f745','mastermind','en_cours',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0scdt3mpfk6z4pjn96a','e3ea7aa554d76bdf7ebfde6c22a3ec06','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h0znb4hvc2bhn96xshbt','e6c9296b16ad10445a32a42e0104aa3a','mastermind','en_attente',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h11p46kyzqmm6qqtbg4n','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wm9h17ypr91fkanc3r4resd','e6c9296b16ad10445a32a42e0104aa3a','bataille','en_attente',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wp3pk3twr7ymm7cksqpwave','9bb3fb649e3151ee7fb40dff5054169d','mastermind','terminee',2,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wp3pk3twr7ymm7cksqpwave','bcb9eafecc7fad07188abc4c601dc59e','mastermind','terminee',4,NULL,NULL);
INSERT INTO "participants" VALUES('1k52wp3pk4hvb07k9nwvbb58z8c','2b723c991e2a6d26da09486b83c6309f','mastermind','en_cours',4,NULL,'mastermind classique 60');
INSERT INTO "participants" VALUES('1k52wp3pk4hvb07k9nwvbb58z8c','9bb3fb649e3151ee7fb40dff5054169d','mastermind','en_cours',2,NULL,NULL);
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
INSERT INTO "parties" VALUES('1k52wm9h002pf7fjw6pt5pfwff4','mastermind','en_attente',1,1,0,NULL,1.80000000000000381474e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000002,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"7774437b0a77023064cb5df7e02c734ae9783b5deae40f7995a88f5b45bba83f","statut":"en_attente","sieges":[[1,"Alice",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}','classique',0,1.8000036000000038147e+09);
INSERT INTO "parties" VALUES('1k52wm9h006fadgvp3qc495rxvm','mastermind','en_cours',1,8,1,1800003600.0,1.80000000000012969972e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000057,"publique":true,"delai":3600,"version":8,"echeance":1800003600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"8a7856e87458f368a90040d0f2f629a5b24afbf87270b49a39a0985ef46e3baa","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["6666 1122:00","6552"],"brouillon":"1"}}}','classique',4,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0znb4hvc2bhn96xshbt','mastermind','en_attente',0,1,0,NULL,1.80000000000006484986e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000648,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52wm9h00dvmrm52msdt462q2n"},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"b4576e7944e347c93bc538cdc8ea2582100d14c9e1a81bd117c72488e2b2d4c1","statut":"en_attente","sieges":[[1,"Zoé",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h023brc9w0238w66yzsv','bataille','en_attente',1,1,0,NULL,1.80000000000006866451e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000668,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"55742e98082bebff595484139e0f10ebec8ab0d836f48b873a06ef77470515f2","statut":"en_attente","sieges":[[1,"Alice",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,1.80000360000006866447e+09);
INSERT INTO "parties" VALUES('1k52wm9h026qbecmbtjrmxt0d2y','bataille','en_cours',1,5,2,1800003600.0,1.80000000000013732912e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000706,"publique":true,"delai":3600,"version":5,"echeance":1800003600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"b4a939438793f214c8031b1a365e80e4124bb89c57bbd3f744e78d415803ad0a","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["2H JD 8D 3H JC KC 10D 4D QS 9S JH 4C 7H 7S 5S 9C 8H 3D 6S 8S KS 6D 4H 6C 8C",""],["4S 10H 3S QC 2S 10C 2D QD 10S KH 3C 9H AH 5D 9D 6H 7D JS KD 5H 5C QH AC 2C AS AD 7C",""]],"prets":[0,0],"repere":[1,"2b83bda4c9b477598368d6468/4a3c2a2cad39e5967bd55ce2ee7"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["7C"],["AD"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}','classique',6,NULL);
INSERT INTO "parties" VALUES('1k52wm9h11p46kyzqmm6qqtbg4n','bataille','en_attente',0,1,0,NULL,1.80000000000012207023e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000122,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52wm9h02ep56g5qxdvfpqm38h"},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"ad6c74743d5283f9a16eae21ef81ba1bec312a423224a6b66ddf26a347bd5389","statut":"en_attente","sieges":[[1,"Zoé",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h04b7fy9bxd4x8nkmy4a','bataille','en_cours',0,4,1,NULL,1.80000000000014877318e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001392,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"c03c485842b620ec66fbcfe022e666801af2094358ac482498fac61d27b75521","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["3D 9C JS 10D 7S QH 4D 8C QS 10S 3H QD 8S 3S 10C JH 5D 5C 2C 8D AC QC 9S JD 3C 4S",""],["KC 6D 8H 10H KD KS 2S AH 9D KH 9H AS 7D 6H 6C 6S 5S JC 5H 4H 7C 2H 7H 4C 2D AD",""]],"prets":[1,0],"repere":[0,"39ba7c48ca3c83ab5528ec9b34/d68add2e9d9e76665b5472742e"],"periode":null,"dernier_pli":null}}}','classique',4,NULL);
INSERT INTO "parties" VALUES('1k52wm9h04q052pq4s0xksv2b9c','mastermind','en_cours',0,10,1,NULL,1.80000000000016784672e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":true,"profil":null},{"siege":3,"nom":"Carol","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001507,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"878db20a042658855428b1f75ae870f391b3abd2e12d66eeda93256a231b11a1","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,true,null],[3,"Carol",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":2,"plateaux":["1614 1122:11","1341","1413"],"brouillon":""}}}','classique',8,NULL);
INSERT INTO "parties" VALUES('1k52wm9h05a1410ebrqjbtj0enr','mastermind','en_cours',0,10,2,NULL,1.80000000000017929078e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"knuth","bot":"knuth","abandon":false,"profil":null}],"resultat":null,"entrainement":true,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001698,"entrainement":true,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"26f5bd873f95efe89b540a4bb25dfe0818e86da64d3c21c16b55cc60b64c6743","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"knuth","knuth",false,"1122 3345"]],"fin":null,"state":{"secrets":["3456","6543"],"tour":2,"courant":0,"plateaux":["3456 1122:00","6543 1122:00"],"brouillon":""}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52wm9h05n9jvwtbgwmsm9p1nv','bataille','en_cours',0,4,2,NULL,1.80000000000018692018e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"auto","bot":"auto","abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001812,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"6dd2cd9da4cfbb82f9012449550b0b5f6032f31edebf7dae66423fc57d892bc6","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"auto","auto",false,null]],"fin":null,"state":{"donne":[],"mains":[["JC 7H 2H 10S 7D KS AH 9C 4D 4C 5H 4H 9S 10D JH JS 6D 8H KC 10C 5C AS 6C 8D 3H",""],["9D QH AD 6H 7S 6S 3D QC 9H 4S 2D 7C 5S KD 5D AC 3C 8S KH QS 2C 10H 8C QD JD 3S 2S",""]],"prets":[0,0],"repere":[1,"b72a7de944549abb68da5e683/9ce6763c94275d5e38dc2a8cb32"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["2S"],["3S"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52wm9h05xrbcs8x9djh19m7yg','mastermind','en_attente',0,2,0,NULL,1.80000000000019454949e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"L�a","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001888,"version":2,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"78209eae691b0e0daaa09e14cb993b1abdaea61feac945982391ee28a8dd9cfd","statut":"en_attente","sieges":[[1,"Lou",null,false,null],[2,"L�a",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}','classique',0,1.80000360000019454962e+09);
INSERT INTO "parties" VALUES('1k52wm9h06464dr98kdb8w20ekt','mastermind','en_cours',0,5,1,NULL,1.80000000000020599355e+09,'{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"L�a","bot":null,"abandon":false,"profil":null},{"siege":3,"nom":"ハル","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001965,"version":5,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"2779a7444115f6334ee5c131ebf44a633d299d57318bbb7c18cf8227f42c83cf","statut":"en_cours","sieges":[[1,"Lou",null,false,null],[2,"L�a",null,false,null],[3,"ハル",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["5621","6553","3233"],"brouillon":""}}}','classique',2,NULL);
INSERT INTO "parties" VALUES('1k52wm9h08fs2sed25746cp5e8d','bataille','en_cours',0,3,1,NULL,1.80000000000027656548e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"ハル","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0002708,"version":3,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"097ac8bf78bd9e920f367def8153e584e1c5f0029bdf450f2d957e057329684e","statut":"en_cours","sieges":[[1,"ハル",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["QD 3C 10D 5C 4C KC 2S KD 6H JS JH 3S KH 7D 8D 5D 4D 5S QC 2H 6C 10H 10S 9S KS JC",""],["2C 8H AH AC 7S 3H 8S 6D 4H 10C 3D 9C JD AS 8C 4S 7H 9H 2D QH 9D AD 6S 5H 7C QS",""]],"prets":[0,0],"repere":[0,"c3a54d2d6bb3d78545c26aa9db/28ee73864a39be84792c9e657c"],"periode":null,"dernier_pli":null}}}','classique',6,NULL);
INSERT INTO "parties" VALUES('1k52wm9h17ypr91fkanc3r4resd','bataille','en_attente',0,1,0,NULL,1.80000000000032234197e+09,'{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0003223,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52wm9h08pb3kqqdbat6hb2xst"},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"e9df2be78618304c7d98f167f79d4f4e8aeb6e45544fdf23f2399a84fc031ea0","statut":"en_attente","sieges":[[1,"Lou",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0fgqp7ep2k6x6wpspc8','mastermind','en_attente',0,1,0,NULL,1.80000000000049781801e+09,'{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52wm9h0a4g5ds6f866tx5bpf7"}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000000.000496,"delai":3600,"version":1,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52wm9h0a4g5ds6f866tx5bpf7"}},"partie":{"format":1,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"0a8a01d68333020bc2d1d0da6f8a0425e67c2bfc4fbbcecdfb67e149fc8e41a7","statut":"en_attente","sieges":[[1,"Léa",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"choix":[[2,"3632"]],"arrivees":1,"brouillon":""}}}','duel',0,1.80000360000049781797e+09);
INSERT INTO "parties" VALUES('1k52wm9h0fmvj803aye74r7ex4t','mastermind','en_cours',0,7,1,1800003600.001,1.80000000000052452087e+09,'{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52wm9h0a4g5ds6f866tx5bpf7"},{"siege":2,"nom":"ハル","bot":null,"abandon":false,"profil":"1k52wm9h0a6rr319wwyttavyt8k"}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000000.0004997,"delai":3600,"version":7,"echeance":1800003600.001,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f","2":"e3ea7aa554d76bdf7ebfde6c22a3ec06"},"profils":{"1":"1k52wm9h0a4g5ds6f866tx5bpf7","2":"1k52wm9h0a6rr319wwyttavyt8k"}},"partie":{"format":1,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"dd36cfa6d3e2f5b06e2a6eb81f93b366033ee3c2e578fa89d29b2a00635d5edc","statut":"en_cours","sieges":[[1,"Léa",null,false,null],[2,"ハル",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3456 1122:00","3632"],"choix":[[2,"3632"],[1,"3456"]],"arrivees":2,"brouillon":""}}}','duel',4,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0myq5055k62zg3ts98f','mastermind','en_cours',0,6,2,1800003600.001,1.80000000000067329405e+09,'{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00.001000+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000000.0006695,"delai":3600,"version":6,"echeance":1800003600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52wm9h0ka4vd859z1ddtdt3ks","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800604800.001}},"partie":{"format":1,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"f11b92dafbf5abfebc69e1a53979f40dea73a48eabfb57084cd4dcb113795d8b","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false,null]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["1515 1111:20"],"brouillon":""}}}','solo',2,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0rvar2p9n08hj29zx26','mastermind','en_cours',0,6,2,1800003600.001,1.80000000000079917903e+09,'{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00.001000+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000000.0007954,"delai":3600,"version":6,"echeance":1800003600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52wm9h0qg9vqn8v1wd2tx520r","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800604800.001}},"partie":{"format":1,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"fc2ee40492d7ca37450367aa669f34f3f492f297ede30958bce24c857123ccad","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false,null]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["4633 1111:00"],"brouillon":""}}}','solo',2,NULL);
INSERT INTO "parties" VALUES('1k52wm9h00dvmrm52msdt462q2n','mastermind','terminee',1,16,2,NULL,1.80000000000006484986e+09,'zeLudQOgfo1W8kBotUfmHV1IWNU75SZTHDiWFFXlxY2Sua2Coa2gaYmBhBY4jLDGlZJhtalSea5lhUJWXZJJRlmyUlJFnaVZRnJFUolQLAA89liM=','zeLudQOgfvZZLSgQxEIav0swBpB6pStJLj6G4qFQntIgzC2UUb+Q5vJhpFBmk54ELsygIZFFU8X1//sZXVc+UtaDahBCCGJMFqtAvZmxr/MH3uVoKcl/r7x/ID4uoh31u8EHo5THP8LYtYd47lXmb9fVpLs+bdWwv6G/BuiWPtQB5o9y4cVFvXaLZkquja0+SLur9/VfMnX9+97+WOCkJKW6QHRKhJSzRGsdJI5oQEFHMLamJJJ2EI3ifVZbaMHK1EjJMl0jmZvfxfkQ017tyyjUHEXB7TjR03DSsTENQpJFgCEwyAi27lcCDBKUReCBWHBHXpPQJ9B7rog==','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h02ep56g5qxdvfpqm38h','bataille','terminee',1,9,3,NULL,1.80000000000012207023e+09,'zeLudQOgfwx8v1KwVjQlETFT+4ZWURY5TfhLl8ZOanphDVHEFKqBQoofc2DEy1zUw1DU0DTGwsALHEpa4UjLMNjUqz7XMMDQsMDHLrqwqzM01KywsSUo3yVOqBQBAYJa3','zeLudQOgfrVbNatwwEH6VIefQWtJopDmm0sHsnhbdCjlIspSUsE0XSkJb8kB9jr5Yx/kpJmx3lxAjG2kYjccy389hxdyPrkaVNVNRlCc1INpsdEbdBlnkbPI+9A3P14f54bwc6Gv/8Q+JvGzyTN1Yfb/la6W+Id38+Lnbbmm3+16u8OvZfsye0N6M6e6ra2XQtWvupptCtQuDcvaVqqokMiIsffflSeOOp1++hSLe03aYJUc4NSmsvbMdci3eecSusDg7GFuwdTa+l+aZmKpVzTI2dKWx9kZN1rtTOObz7Z/f/+GZT7flENUsFOCR6C+PWSQ7wibCJsFmBDVE4ASYwMyLBBcRUEYADqAj6BG8BAO4CDaBH4ElEmAT4GIEk17slktgJUP2JHABcASKsI5ScoR1Ap5nAVYRaISVbAxAUlYKRnCSEWAt8QBG3ihpCSi8NnCa3bncSxMnZ0O21poZTW6IrLVvznr2tZmP8n+sdkhTnjgXKoaad9NUjD7m/H49s7JZej3paP7QVTpk8PQJBs+eaydq/PDwF5S7PTY=','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h06gxk7nhc7zej85w30y','mastermind','terminee',0,22,2,NULL,1.80000000000026893617e+09,'zeLudQOgfIz5ejEmKF1KjxSe/lLKY8Xm/f28iWUYYw4x43Nz/uHk15VFMfomnY0xuFBuZ6xoY6hqahhhYWIGjGleEAwDLM6fE','zeLudQOgfpZTBTQQxDEVbmQqQ8+048dSwHXByMuMrJyrYAiiEGhDFbAG0QEbawyANywKRosiJo8hW3vsbX6t2g2lL6ksikewMF6w0Anf2I/7oOh7GBNUdesAxfHe8ssEZtZe1EXrAgoOb9hgqNK9de+o60nikkSM3l0W5h8kiVbTl1EsFMyHK/xnnX/3cm4hHgMBWJEpdfC2GbMWtcM59FSOpuZp7rpGalCUsuTDGqiqFgu9RxOnp+RtLnD7e3/zobFR4Ob9czq+3PLLT++NPEsHOIvhqEbDoJJowE09gTTPSKEFEdcqimEFTZshM2zagPI0W5JkwJeXt1pGHPgGqWOOc','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h08pb3kqqdbat6hb2xst','bataille','terminee',0,9,3,NULL,1.80000000000032234197e+09,'zeLudQOgfwx8v1KwVjQlEjE9+KWVx4/N+/95EyiMoNT0xh6jyClRCocQPudFjZK5rYKhraBpiYGEFjiYskaVkmG1qVJ5rmWFoXllQZGmYlg2UMC4yAfogRakWAFGGl5I=','zeLudQOgfrVbLahwxEPyVImeTjFrPPi7SQez6sszZB0kjkWCMjcEJIfjTgj/Jv5De2IEhcXaXkAHNSOqW1Oqhq+o4Y75dXd01JnZVubKoyRhbNBVDfZJBKbq8VX3T6/NeGvlgV5XH66DeqWtLX274o/Jf7+5ZjWsx6HsjqXxh2T9r9IxwDjU8QvO9TtQG8dBDV9eGICaX0FxTzQltCCp//vTCaafdr/4FEv6nzNBrTNCBCoXSpmEtWbm7mXhSLlQKddg6dJcckamLU23RvHReGtXuavW+KernYMrl7cNfYOXy+el7OYYtK8j/iexXpzSRnrFJ2CdsIrYzQgJH2ASfsMtwCWrK2GT5ROxmUIbPMIexLJmxjdhHhIyddPIvgeWi2GfoDJZtEkzCNsPO4Iz9DBvh5ShxEFMEyzbSmeFkJsLJERGUEOQtzhkUf1dsxP5C2lq1SXZIi2Suga1fXOllIW9Kry0s7YN1RX6GqZab9UEbrsZp5ynQKan37RWG9VrcSUSHe9p8TNHRGYrOXpAX+n18/AE0Wjis','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0as3qwexsqj23t37jqz','mastermind','terminee',0,9,1,NULL,1.80000000000035858148e+09,'zeLudQOgfGzTx8ri5/3Hzahzhi9wSAao1zDY1Ks+1zDBINCsqMja0LC+vLClJLKssschWwhZrPodXJhIXc0hGm6SbphSbpVmYmZVUmCYVpJkrkRCliKYbUnQaoZVwhKLTzABbZBqZ6xoY6hqahhhYWIEjFVfUAgB2jJ4J','zeLudQOgfzZZNSgNBEIWvEjyAdNdfd3kGr+Ci+k8hCBIHJ1m4ygE8h3gMj5KLOInDjJAYdWdDr7oomnr1Pt4f/HXkKDeey+EiMUz/EPfFWHraWRWrBTNmKkFSaaGmVqpkAMOanYzOgxQAs6qvYFJAijmlKCliFnTaLp6PEopfMvT3eudMViv02vebrrOnTReXY9O5gm65PEqLIt2a00MLh36fqWaew2La1YXsZ3gm79z8J1CQU9TsolSfKGKEQbOkWXgQKxWHXL3kQIYYmQK22GB4yFZzilxQfwOa3fZlt30buXKYx0yb6/dXO0ecKeAOq/0Dbfz3uGFEWnhAuoK9OChEpwj0AduQ6uk=','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0bgc2ywdvenmqqsgpy2','mastermind','terminee',0,9,1,NULL,1.80000000000038146976e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVJ5rmWGQaJJumlJslmZhZlZSYZpUkGauhC3SHjf3P25ejcNw5EYOitlmRUXGhpbl5ZUlJYlllSUW2UokRCmi6UZBdJoZYItMI3NdA0NdQ9MQAwsrcKTiiloAp9SeCQ==','zeLudQOgfzZZNTgMxDIWvMuIAKLETJ7kDV2Dh2A5IFRIqI6ZdsOoBOAfiGBylF2FoR1NEW352RPIqlmU9+X16f/DXkaPc9C7HQsrzGuQ++aqcNhbUBCileAMmBVJ2JWSqGYXQlTYZz9A4MccYNFHVlqw2NRIARhNHF09HAcUvIgx35dZxuIn6QC0T9atY71uahh46aLlEX4Zh3ff8uO7zYjdvH2oOMnTzqXb0IeE3cef6P3FCxaQJpgLBknBRDD7lTJwTttbAW/RWs2IepTdWUFeqpFFpgVAj/IYzV28vfIY1283zdvM6fe6k+gKcOd/+DBt/njYUiToPGPb3HRD9KQC9A22a7FA=','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0c78pmnk51t8wzs97nt','mastermind','terminee',0,9,1,NULL,1.80000000000040435797e+09,'zeLudQOgfGzTx4nN4ZSKO0EVuhwBVGmabGpXnWmYYJJqkm6YUm6VZmJmVVJgmFaSZK2GLs8fN/Y+bVxMXc0iGmxUVGRtalpdXlpQkllWWWGQrkRCliKYbUnQaoZVwhKLTzABbZBqZ6xoY6hqahhhYWIEjFVfUAgCr/54J','zeLudQOgfzZZNSgRBDIWv0ngAqaRSqYpn8AouUj9RGAQZG9tZuJoDeA7xGB5lLmI7Nt3CjKPuDGQXQnjkfbw/+OvAUW6q87G9wHwGuy++kuPGwhzRFxFoqFyRqzqhxDn5wt6JTcZrvmlUDYFq5Fwttmy1cUFU34rjs6eDgAKrgMOt3Dil61Dv2RJz/xjyncVp6TLB67UHGYZN3+vDpk+r/b7PULPI0M2v2vGHhCfiztV/4oQFyooGgokoEiqWKlrMOQNGRipsyuINQ2lN2QRijT62SD44kt9w5vLtRSeo7NVYULPbPu+2r6eAM+fb8bN/gA18TxtGoA7Q0wXCeB0EomMAegdy+OtH','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0cygpqt1pfgm13xgnw3','mastermind','terminee',0,9,1,NULL,1.80000000000042724608e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVJ5rmWGQaJJumlJslmZhZlZSYZpUkGauhC3SHjetedy0HofhyI0cFLMtqhKzkyzLC5PKjIyMzCsrKpVIiFJE042C6DQzwBaZRua6Boa6hqYhBhZW4EjFFbUAhRKdyw==','zeLudQOgfzZZdSkMxEIW3cnEBkplMJjOuwS30YebmRqEIimJbwZfuRhBchEvpRoz1ciu29efNQPIyyTAccj7OH/y156gwrtO2CWgag8MnX+lhY6FnjL0qDGhckIsFJWGX2HMMWkfjqXuszqRDhATDkKtTKLWmkAhYy8njXkCBecLFlV4Go4tUbrkK890y+XXNY9PdDXmwuevixu8RMa+Wq22/j1Czk6GbvmrH7xJ+E3dm/4kTJVNlsdgOYiPtMSCxODUxMQnaAJaEBQJlN+8tNUUluGh7g2S/4cz565MdYc1m/bxZv4zFrVRfgDPl259hA8dpQzHGDjDSGUCbjmKiQwB6A4hx6ek=','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0dnsjxkkxdk3qqdf80a','mastermind','terminee',0,9,1,NULL,1.8000000000004501342e+09,'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVJ5rmWGQaJJumlJslmZhZlZSYZpUkGauhC3SAkAZF4fZyG0cFKPTSyoqKxKN8ypzC/NSEnMz0pVIiFFEy42C2DQzwBaXRua6Boa6hqYhBhZW4DjFFbMA4jScog==','zeLudQOgfzZZNTgMxDIWvMuIAyLEdJ+YMLLgAC+dvKqGpQFTqdMGBOAcXY1pGU0RbfnZE8iKKZVlPeZ/eH/x14iiYz/VUTBKXPQQ+GUvPOwtTQMqqrqJJQSkGylFSpCwE2mbnWawcfalVzHMLlotQSAqQK2Z2ePVyklDcg8ftoCsw7n15lhZFNqNPjy3MQ48d/WbcjUbr3fC0Ljas+sO8j1Rz1KFb/monew2/yTv3/wkUuWWK5C2GylBKqyk2nqRrUAnRO4NoAap4qz5Zdkkn9U2S6nS1Br8Bze3bq12Azd1eh/ntoNQX4Cz59mfYuMu0EUbsHBLfAE7LOUd4DkDvCNDqtA==','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0ee66w40sjxartewc11','mastermind','terminee',0,9,1,NULL,1.80000000000047492981e+09,'zeLudQOgfGzTx8rhpzeOm9TjCF7klAlRrmG1qVJ5rmWGQaFGVmJ1kWV6YVGZkZGReWVGphC3WHjf3P25eTVzcIRluVlRkbGhZXl5ZUpJYVllika1EQqQiGm9IEWqEVsYRilAzA2zRaWSua2Coa2gaYmBhBY5WXJELAGWSoK4=','zeLudQOgfzZZRSgQxDIavMngAaZM2ab2LD2mbIgw+uAw7zoIvuwfwIAoeai7iuA4zwq6rvlnIWwnhT/6P/w/+OnGUmd/1VI4sLXOQ+WKseN5ZMSWsiVxUtN6qck3OlFq98c5SLLPzFFVYxHtXmFKprKkWpQwgqNnQ1dNJQrGth/4+3hkJO2lT7B/SFgB4eBzmpusP2mzQxr4fuk62QxfaY7/PVLPq0Cy32tCHhhfyzu1/AkX2RQyoQVMQQy2CyAFJsmUhLgwKqOQj15BcNcwlB542wVkRawm/Ac24fx33bzNXjnqstBkPz+Ph5RJzlog7HfcPvLHfA8c5wMYCuhuD03wOLZxj0Dvp8O9I','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0f6b1qy7mtb2rt01skk','mastermind','terminee',0,6,1,NULL,1.80000000000049400336e+09,'zeLudQOgfGzTx8mDJ1AdLGx8sWfdgySYcoYzcHgHqMMw2NSrPtcwwSEw0ScnIsCwwNq5MS84tMTBIU8IWd3757/fvJS4CkcxOzUs1NTOvMihKMsowTa5KqVQiIWYRLTikWDVCK+gIxaqZAbY4NTLXNTDUNTQNMbCwAsctrhgGAHi2o1c=','zeLudQOgfzZZRSgQxDIavsuwBJGmTtL2Ed0jTlgFZFRFkF3zwEN5gfPXBd/EqcwOv4LAOMyu7uPhmoW8lhDTfx/8Hvo6IgulcjJei0NyHwAFYcpqsbDlVbdUsNC0QMEbNRiaAxTjViTxSsAom2lxoRQpTNJ9SJoliVOL68Sih4BW7h03qQJVK16Vb77fNNvcAbSq6vKjXlSXs4C67jm1Xtvt636lmmcNq3tWVwPo/qSABMxEFoqTeFYfOM2cs2RE5VE4kYKF49RGD9zb+kiEGkqQkYT/lsyoZ+ufh5WnoX4f+bfLH3p2LVS5vPj/ef1PLnGTHHT6jFTzwCvz0CjpHY3NCyKcU8wVO6eQM','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0fr3y792qad0m01jp7d','mastermind','terminee',0,9,1,NULL,1.80000000000052070613e+09,'zeLudQOgfw4wXcI1KSZQYkxgjPodXJhIXrkqG2aZG5bmWGQaJJummKcVmaRZmZiUVpkkFaeZK2KLrcXP/4+bVJBtuVlRkbGhZXl5ZUpJYVllika00ELFpbGZggC02jcx1DQx1DU1DDCyswLGqZ2BgiCeKASP0n4I=','zeLudQOgfrZbdTUMxDIVXqRgAOXbiJJ2BJZwf06pCoMtVL33gqQMwB2IMRukiJFUFSG1RBURKXuIkjuXz6fxOX5g8Uo7RVBQuyEUg2sApUGaCqKf0B4dx3aYDcp9ZEwN8E2I8rcQLnuxKrVTFizhni+dU1NekpXJGFKoZ+Or5yNGYlcPpLi5A7K0rj6yBeXxy6UH94dKvCB4GMnGaNuMo680YVpeTYe9U/tLq9BMTkmdNqZXCp1apapTbz8EaG8D6mIUwRMVkVANpq6T1VilDSdiKk025hCk3769yhiu77ctu+/aPdDHn8ULW8awvc9sbmphwZgzi3EAnT17cL3tcT6vvdY/TbugH9j5HhmG53ns8PMbUB/9q8UM=','duel',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0ge0wzpjcc24z4ydcyf','bataille','terminee',0,34,30,NULL,1.80000000000053215019e+09,'zeLudQOgfwx8v1KwVjQ0IxMy5qed2n1t7bu+57cSFspJhtqlRea5lhkFicm5eUXGiSV65pXGyWYWZhakStshLLC3JhxkN45AThanpiTlElWigMgwlBsmNQCNzXQNDXUPTEAMLK3BE6hkYGOKJVQCPVp3S','zeLudQOgfrZbNSoQhFIZv5aV1lL9HXQ66kJnV4LqF+vkRxBT0Q0HMZXQZrVtEt/BdU04UDDU1EQmiiMej6Pv6/Pxj7lYX0WC0bdWOo6pa0jAIayiPpokxt5F2qY+9l6NetSC1pTypdmtvb5r1FzjhZ1rcrtwpy3V1fnmV1fmtk5XuyOq/Sfg/sUCybRFLw50rRCW73LjitpBTvLBaSOvCW81upJGpwlltJVdrc9PC8sJpIDGq35jA9DA9T4/Ty/T0jR3km+uLg49mpylsefWbJZ/sg5nOF3ABOkEkcOZhI2yAilhGOA/jIQKWAaaPJFDEImAeMU/Q8YOE5gG0ie5NwCJBBtgemjDr/R4RoQNmASJC9UQeMw/y0B7KY9lzJpgA2efHvkrPGyE9Fh5zD5egwmfUcuYTbPFuM1X0h2qrHEqWRWWnRbZWVWfEsWmq6Uqm6OaGfo2ZBmlNk4Peh2j37/Yp2TaV9R1tzu3STygmfoFi7FBu/s31+hUFqyes','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0h9wba205n9rkrqn3bj','mastermind','terminee',0,8,2,NULL,1.80000000000056076046e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOj8lzLDINEk3TTlGKzNAszs5IK06SCNHMlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZW4IDXMzAwxBMLAOeCf0E=','zeLudQOgfrZbRaQMxDIZXCR2gSLIlW52hS8iWnUK4cpBCmocO1Dm6WO9CCTlyD1eIwA/GNhih7+P/B193RMFfPU+LOeD1H0EAbtDK62xRSRSqKjYycRI30Jil5FAlgPanr7vwgQem06BvYHHPfpSeRT4+uYw9zbfXgsb1yX482TDaOxzz+TCYD3VrBjFhiKQ9dFfrWINjME2NFatb9kVGmdsiEPOlLbjZG5c0swQBH6iMShSbFyCggk1zcqrUiB1bV8LOoUi2ShoKToetJOzIoUPsOQnXLcp5/fm2B/qFbgQDS8FIpLjDqaaR3s2blwhr0vkFl3Xj5A==','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0j2sags0wg18jdna092','mastermind','terminee',0,5,1,NULL,1.80000000000058174133e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK3Aw6xkYGOIJcwAnUXrP','zeLudQOgfrZZBagMxDEWvkhMESZZku3foBbrTWHYCYdJAF6FHyjl6sXpCKTNkCAnEYG/tL/wf74l+3TQK/ta2b4np/xlBAWbNkvVqqXIm58EBAXILquiDQs0lSYssHeOr5oAHofOY97A7nW082RG+0vdhNB/LTCronlSYCjD1O5tna1iCY7Acq2QsbskX0jHlVOB0zYkPg+CqJ8ufjS9kANUGhOQp9FlZxFz7FFG8mNSIrKFAapy4J/NBuAVXpSgWwVsNnB5hyMfnz2XzPoU9vpAbOAMHLMERhGgzHW8MaxD5BbD51fM=','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0jawyn2qrcfpxzje2j7','mastermind','terminee',0,8,2,NULL,1.80000000000061225885e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdE8AcvZmkDCRt8JQ2hYDU2MzDAFqxG5roGhrqGpiEGFlbg4NUzMDDEE9YAzsp3UQ==','zeLudQOgfrZZBTgMxDEWv0gMgZCexnXAHLgArjxODVE2pxKLqkTgHFyMdKpihI1EkLGWdfCX/5f2hXxeNgvPc9kWZ+OsckQFm1crr3WJOJdQ0VECA4pEZ68DQimVySdQ5vqoOuKVwGMszPO0POu51B6/5uB21jjazivBtFeHCKpQJUuh7ei3qaLFi1CKNClrVXBfWcQrKkPIUFK8mweQny6eN/wiBnNwElBnUYZAi4ugslExQyRyHoE2ahf41YuwprRhQiyQ5Og10DUQeXt7fNvensLszOCZo/uDG56XfPP4GjDAjBiyJETHxBvvcIazR4wNdq9Q4','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0kx2ydrytt5zd37kmqr','mastermind','terminee',0,8,2,NULL,1.80000000000064468378e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOj8lzLDINEk3TTlGKzNAszs5IK06SCNHMlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZW4IDXMzAwxBMLAOeCf0E=','zeLudQOgfrZbtaQMxDIZXCR2g6MOW5czQJWTLTuEoFHK0JdCBOkcX610IIUfuxxUi0A8bC4zgeXj/wdcdUXCp56mF0/UbLAA3ZOk6WlQScc0ZG5k4iRvkoFKUqzDk/vR9lz1wiPT5ll/BwiH6UbqKjF+xvPc0v17LGdeRwcKHa8wndB995OG4NYKYRAiUO3fP1rGyI1tOLWasbuqLiDJvRSDoeSu4WRvnMLPkAB9oDOEARa1G1IJSKWE1QmoGhSw2Q2SNDkGaYqzUm7NN9wABUuy5bDHOy++PPVAvdOMXWPpFUHCHU+0JdvNhH2DNOX9SweK/','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0mp25gqttvg060gzg2x','mastermind','terminee',0,5,1,NULL,1.80000000000066566465e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK3Aw6xkYGOIJcwAnUXrP','zeLudQOgfrZZBagMxDEWvkhMUyZZkK3foBbqzLZnCkHTRkEJv1HP0YvWELGboEBKIwV7a+uD3+A/w9Y8ouK6XsUVmwq5zRAFYoMXbbImQBqNqgADa47jCqoBry9wT8fD4ZnXAicPXQd9hKnS2zPqNZic7xelz0SrCrVZRhIHCeLOblo4tGsaiyVmxWcm2ah1zUAHKl6B4twku/WT9tfGJErAs7qJk4NlCzqqVqqJXdaNSI0Ebg2N1yiIQGkJsHJL0Dpw8wT0Sefv4/dm9zmGPTxQHLswBa3MERNnNx55gyyJ/AgfVmQ==','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0nph8k2kmd92ebngszw','mastermind','terminee',0,8,2,NULL,1.80000000000070190433e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOj8lzLDINEk3TTlGKzNAszs5IK06SCNHMlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZW4IDXMzAwxBMLAOeCf0E=','zeLudQOgfrZZRSgMxEIavUjyATGaSScYzeIlJJqNUFGsX1AcP1HP0Yu4WKV26Dyt0IIRAAsmQ7+P/B19XRMFf3Y+DJdL5HsQAF2iVZbawZqQmEjoqG7IpSCxcCzUmEL/7uQof4SXh56s8g8anZHv2wjx8pfruedq9FDTOR94y72D7Pew/erCyG4bt2gyinCCiOLmJemhkgVRyTxKaabFZRpnawhDLqS1htTdOaWYOQrihMtyr5YZZuVpIiN56TUU6q3LL4AGVCkMRyebjhOMLsOfYihF6bWuU83g86A39gheCgblgiBA3YazxS2+mxUOEJen8AkU74+g=','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0pd9k70e237nmvkf3k0','mastermind','terminee',0,5,1,NULL,1.80000000000072097779e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK3Aw6xkYGOIJcwAnUXrP','zeLudQOgfrZbRaQMxDIZXyQRBsizZ6g5doG8+SyYkNCXtQelInaOLxRdCuaNHSCEG+1X6wf/H949+/WkUXM+234Qp/O5BAjCrFq93SyRqsDgYIIA2EkEbBFxr5pYid46vqgMeOHy+6g6OSU6w/xo/3h0tn8ZxP7OKcMsqijDE0Gc209KwkiEVTc6K1Uq2hXVMQQVivgTFu0lw8ZPl18YHQoDITdjZEBkHlL57KlqLc8+mjpkakXjMQ01NtJglUoUC4gQocA9EXt5+vjfPU9jjA8GBM3LAkhwhEm6m5ynCGkXOdyLVwA==','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0pnkey20sgm8cb12sm1','mastermind','terminee',0,8,2,NULL,1.80000000000074577332e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdE8AcvZmkDCRt8JQ2hYDU2MzDAFqxG5roGhrqGpiEGFlbg4NUzMDDEE9YAzsp3UQ==','zeLudQOgfrZZBTgMxDEWv0gMgZCeOk3AHLgCrJI6FiigqjFT1SJyDi+FOqzJDR6JIWMomm3zb+U//D/66cBSc6tZOdJTOOjwDTKyVlr3FTNkJVQEEyOqZUSpDzy0FjRSM44vRAZ+D273kJ9hE3sJ6P7y/dZS0HYb1JFW471ThLlJF4QDk7E2VXBSbF/Qlxx4yNilJZqnj0CgDpbFRvJoEYz6Zf238RwhI76gZtGh3mrVpaxIrUQabnzfBNZpip6EWU92x2Y2QjTZR9bH0ayDy8Pr5sbo/NLs5gWOE5g9uHJd+8/gbMNyEGDAnBgYOK7S6Q1iixxfeOdQW','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0qzghpsvk5p7a9mfqw1','mastermind','terminee',0,8,2,NULL,1.8000000000007743835e+09,'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOj8lzLDINEk3TTlGKzNAszs5IK06SCNHMlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZW4IDXMzAwxBMLAOeCf0E=','zeLudQOgfrZZfSgNBDMavUjyA5M9MJvEMXiKz2akgilVp++KBPIcXc7ZI6dJ9WKFh5iEwgSHJ9+P7h76uFAV/cd9vEdHzP1gALqSly9qiWogHMxzJJUjCwZJKVR6Ewdrd15X5wOdMhxd7Ak/bHB/SVOTzmOtbK9PrJaNxLtltbb971T0egnoNwftaD+KSIZE1bmHecOBAditjNhzCNWYeZWqLQNJTW3A1N05uZi4EvCEyYnR0R1ILRm9M2NAtFSMK0lYgjwNoURsNjWvGJJXC+oSkH+M1yHn8+fYb8oUuAANzwBClvMEefaU3U/KQYAk6v3xx4jk=','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0rmv0pg5hqt4j2gnm6g','mastermind','terminee',0,5,1,NULL,1.80000000000079154972e+09,'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK3Aw6xkYGOIJcwAnUXrP','zeLudQOgfrZZtSgQxDIavsieQfDVNvIMX8F86mSqIKyuy65U8hxdzZhGZwUFW2EL6t30h78Pzj379ahR8n5tpqtX68w9WgEW1yna3VMUppSUggHdWxWwKow9WepUycXxTHfCp0OnZH+Hw4MfD3o54Snp7LwSvC6ugv6witIDQ9GZPj44DJ3J4HYvjkGG5so45qILYOSheTIKzn6xXG68IAQOR3rUCWPPgLj2DCUjIxDA4h6QaUVJJRmLyxmSJ0CpDI4hLIHL/8vmxu5vD7q8IDlyQA9bkQCXezdetwBZFvgCopdU7','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wm9h0scdt3mpfk6z4pjn96a','mastermind','terminee',0,5,1,NULL,1.80000000000081634525e+09,'zeLudQOgfw4wXcL2KGiWGtI2Sx839j5tXExe0SobZpkbluZYZBolmRUXGhpbl5ZUlJYlllSUW2Uo0CHNyg9zIXNfAUNfQNMTAwgoc9HoGBoZ44gEAMQCDFg==','zeLudQOgfrZZNCsJADEavIu6VJDNJOt5mflKE4kaKxYUrD+BBPFYvoi0uKu2iggOZVTYJeY/vB75mRMHn7d9VIfGEJl7GyZxFjZHZF5VUarVUF5NMFJ1lkO1tljewYepO4QhRzmeHoeuubRsv17Zqhu6lbEFAugPcIa9MGZO9jSyMo7HKMNpq8sc88n3K+EfozUKlxYdkwM4lpVRTEZ/f25MYgwVUJfWUIaOCsScqtUcEBvLgZI00+vujvz//6AicSAK+JeGYZTN8Bw9LwngB5irSlQ==','solo',0,NULL);
INSERT INTO "parties" VALUES('1k52wp3pk3twr7ymm7cksqpwave','mastermind','terminee',0,9,1,NULL,1.80000006100083923335e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52wm9h0a8zakb9wqbv2227yxy"},{"siege":2,"nom":"कुमल","bot":null,"abandon":true,"profil":"1k52wm9h0aa4dhh9p33yfcmt00f"}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:01:01.001000+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000061.000826,"delai":60,"version":9,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"bcb9eafecc7fad07188abc4c601dc59e"},"profils":{"1":"1k52wm9h0a8zakb9wqbv2227yxy","2":"1k52wm9h0aa4dhh9p33yfcmt00f"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"d8fbe410675679fd0fb33929026dad177a2841a26d90c19031a28f9877e28381","statut":"terminee","sieges":[[1,"ガク",null,false,null],[2,"कुमल",null,true,null]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["6546 1234:01","3446"],"brouillon":""}}}','classique',0,NULL);
INSERT INTO "parties" VALUES('1k52wp3pk4hvb07k9nwvbb58z8c','mastermind','en_cours',0,7,1,1800000121.001,1.80000006100085639948e+09,'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52wm9h0a8zakb9wqbv2227yxy"},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52wm9h0a4g5ds6f866tx5bpf7"}],"resultat":null,"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:01:01.001000+00:00","revanche":null}','{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000061.0008488,"delai":60,"version":7,"echeance":1800000121.001,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52wm9h0a8zakb9wqbv2227yxy","2":"1k52wm9h0a4g5ds6f866tx5bpf7"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"500d79cc31b00b6d46168e47b344476e406a6dd4a61992ea8e33c72147bc6026","statut":"en_cours","sieges":[[1,"ガク",null,false,null],[2,"Léa",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["4632 1122:10","6326"],"brouillon":""}}}','classique',4,NULL);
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
	profil VARCHAR, 
	PRIMARY KEY (concours, numero)
)
 WITHOUT ROWID

;
INSERT INTO "places" VALUES('1k52wm9h0gpwampan0s8ykmadmc',1,'1k52wm9h0gp1ab5h1xwy5e3zr5m','léa','Léa','2',28,'gy7w-4jqk-kkqq','2b723c991e2a6d26da09486b83c6309f','1k52wm9h0a4g5ds6f866tx5bpf7');
INSERT INTO "places" VALUES('1k52wm9h0gpwampan0s8ykmadmc',2,'1k52wm9h0gp1ab5h1xwy5e3zr5m','zoé martin','Zoé Martin','1 13',27,'j3b8-82cc-5251','66492d4bd01009f3661db60e9c85f745',NULL);
INSERT INTO "places" VALUES('1k52wm9h0gpwampan0s8ykmadmc',3,'1k52wm9h0gp1ab5h1xwy5e3zr5m','absent','Absent','',39,'8eq3-p0zz-wcdm',NULL,NULL);
INSERT INTO "places" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',1,'1k52wm9h0kaw437fyqdykcpdjh1','léa','Léa','2',28,'fsd4-pzs4-jbwv','2b723c991e2a6d26da09486b83c6309f','1k52wm9h0a4g5ds6f866tx5bpf7');
INSERT INTO "places" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',2,'1k52wm9h0kaw437fyqdykcpdjh1','zoé martin','Zoé Martin','1',27,'85qq-jp88-bqa8','66492d4bd01009f3661db60e9c85f745',NULL);
INSERT INTO "places" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',3,'1k52wm9h0kaw437fyqdykcpdjh1','absent','Absent','',39,'zg22-ge6a-sdwm',NULL,NULL);
INSERT INTO "places" VALUES('1k52wm9h0n76q0jytsre1d8qttj',1,'1k52wm9h0n7saaybvabern88vg7','léa','Léa','2',28,NULL,'2b723c991e2a6d26da09486b83c6309f','1k52wm9h0a4g5ds6f866tx5bpf7');
INSERT INTO "places" VALUES('1k52wm9h0n76q0jytsre1d8qttj',2,'1k52wm9h0n7saaybvabern88vg7','zoé martin','Zoé Martin','1 13',27,NULL,'66492d4bd01009f3661db60e9c85f745',NULL);
INSERT INTO "places" VALUES('1k52wm9h0qg9vqn8v1wd2tx520r',1,'1k52wm9h0qgpxwcqtrdfgm3hejy','léa','Léa','2',28,NULL,'2b723c991e2a6d26da09486b83c6309f','1k52wm9h0a4g5ds6f866tx5bpf7');
INSERT INTO "places" VALUES('1k52wm9h0qg9vqn8v1wd2tx520r',2,'1k52wm9h0qgpxwcqtrdfgm3hejy','zoé martin','Zoé Martin','1',27,NULL,'66492d4bd01009f3661db60e9c85f745',NULL);
INSERT INTO "places" VALUES('2027-01-15',1,'1k521szpr00caqx9gzmh5t2nyty','ハル','ハル','1',27,NULL,'e3ea7aa554d76bdf7ebfde6c22a3ec06','1k52wm9h0a6rr319wwyttavyt8k');
CREATE TABLE profils (
	id VARCHAR NOT NULL, 
	pseudo TEXT NOT NULL, 
	pseudo_key VARCHAR NOT NULL, 
	date_creation DOUBLE NOT NULL, 
	date_activite DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "profils" VALUES('1k52wm9h0a4g5ds6f866tx5bpf7','Léa','lea',1.8000000000003242493e+09,1.8000000000007743835e+09);
INSERT INTO "profils" VALUES('1k52wm9h0a6rr319wwyttavyt8k','ハル','ハル',1.80000000000032615663e+09,1.80000000000081634525e+09);
INSERT INTO "profils" VALUES('1k52wm9h0a8zakb9wqbv2227yxy','ガク','カク',1.80000000000032806396e+09,1.80000006100083923335e+09);
INSERT INTO "profils" VALUES('1k52wm9h0aa4dhh9p33yfcmt00f','कुमल','कमल',1800000000.00033,1.80000006100083923335e+09);
INSERT INTO "profils" VALUES('1k52wm9h0acmnrsa4nw93c6x685','Ελένη','eλenh',1.8000000000003318787e+09,1.80000000000053215019e+09);
INSERT INTO "profils" VALUES('1k52wm9h0aene567z0rb2h5czdy','No�','no�',1.80000000000033378603e+09,1.80000000000049400336e+09);
CREATE TABLE receipts (
	"key" VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	date DOUBLE NOT NULL, 
	status INTEGER NOT NULL, 
	body BLOB NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "receipts" VALUES('ec7932d7b0388c96cf4258a9ec92a4b9','f9e05392ffcc19f60f994f34e71577f5',1.80000000000012397756e+09,200,X'7801B5535D8BDB3010FC2F7AF681ECC44EECB7168E3E168E6B1F7A1C4696D6895259CAE9233D08FEEF1DDB175F699F4A2918E45D49B3333BAB2B3B517436B0E6893D7CFEF2E99E65EBFAF5FEE111E1BC3C674C5BA5A58894FC741A89CE594BEDD90849ACE1B758BA647066CE044D07ECE5198B6E4AE1E7A26574DA23DB0B13286367E1A34678655AB186E5DFCBE2C7501F39AF7AA10E97F3E6456EEBD2BF5E06703951C2994184487E0021A44214314564C9B6A80D7228423E686759B3FBA5F24C26B42246B22A4D1A0A881828B4CB0E12391242465C9D1B223A6115609055648466CDA6E2104AF248C24EAA59C18BDD1DCFEFF2F291D70DE7F8BE8180A7900C88B1C62663A6F8820B47DC58621ACE9EB48D1384A07D57D755C7F32AAFF779AF6853F6B2CC8550AAA4BADCA85A565B95D39EF24E145BE265DD4BDEEF2AB5E5BCEF51EEE085B62BF8397546BF24C4D12774986C9CF707FCAC6D5770B2959EC4A4F63721FB7721D28810085037B73C4952005AAB496797B6AF520F86D0BE2BB36E00F08C30D3C998EDDA934BCB0415B0466863C0C229A06DE7EDB7E9C1FD6AB12EB48378650D4E2B075DB33393AC11C370837ABAB2F7495BAA7E301AFE4C33B97A7073F35D8AEBB5B93982318E24305D5766F4C14E0A00FBFF1EC788A1EABC4BE8C0D4FFE93DFDF13402C1A037FEE398AD2AD18C45E547D7FDABC6BFA6F13C8E3F01C26C607D');
INSERT INTO "receipts" VALUES('5d6c1139ac06bcc189d0b0d90a05d6ff','8fb76947c475d0071d3c747786ee2855',1.80000000000052261346e+09,200,X'7801B5534B6EDB3010BD0BD74E41D9FA58DA07DD142810A45D3408048A1C397428D225292781E1550ED073143D468F928BF449B295A2451759141040CD23F9E6BD99E1816D293A1B5875C3AE3E7E7A7FC916F3FAF9F2EA1AE1B8DC2E98B64A4B11A9F7C369008DB396EA9D119258C5CFB174BDC19911099A36D84B162CBA01C2CF5ECBE8B407DA0A1368C176C2478DF0C0B462154BEEB3E54357DEF1B6DB6FD77C259EA8487D418F6984962DF538D38910C9771004284411FB08946C8DDC108724E483769655C56F994731A116319255FDE06109131D857ADA0190001032E2EA5810D108AB40035491119A55AB9CC328C93B127670CD967C595CF0E422C9AE7959718EEF1DE709E7FC0B74780ABD813E56D9DE9821DEE3DE1D2E4E31753B4FDAC681295749290BCE55C9736A8BB2285299A454AC94E0B2153C5729E57C99644492F3BCC9D6942F795AAC32599489CA916EE385B633F9AE6F8CFEDA233E559A6C1C0F74F89941858ED6D293185CFF61683D191A9C482342A0572EE896A44034A793CE4EE59FBD6E0CA18C07665D0762D59301916DEAADEBA7215AA23B421B03014E81281DB74F0384ABF9D4BD5077E211B547171C3C8DCD89BEA723E6E14C757360AFC33625FCF0F3BB40C2C6CDE53FF7F35C909D77AD36D0360F9D4837990A79BBCEF3F89835BBB60003263C92C0E01D98D11B3B9842BAFFF76E8E98B7C6BB1E95195A323CB5BF5E4D20F4EC64EC785CCCEE51D2C9FDCBF3B797E71F6FF69F7BBF4ACA8787A718C5FE29AEEFFFE1FFCD126F8FC75FE48E70C8');
CREATE TABLE rencontres (
	jour INTEGER NOT NULL, 
	profils VARCHAR NOT NULL, 
	parties INTEGER NOT NULL, 
	PRIMARY KEY (jour, profils)
)
 WITHOUT ROWID

;
INSERT INTO "rencontres" VALUES(20833,'1k52wm9h0a4g5ds6f866tx5bpf7 1k52wm9h0a6rr319wwyttavyt8k',3);
INSERT INTO "rencontres" VALUES(20833,'1k52wm9h0a4g5ds6f866tx5bpf7 1k52wm9h0a8zakb9wqbv2227yxy',2);
INSERT INTO "rencontres" VALUES(20833,'1k52wm9h0a4g5ds6f866tx5bpf7 1k52wm9h0agtxyxa3nymqndamhg',1);
INSERT INTO "rencontres" VALUES(20833,'1k52wm9h0a6rr319wwyttavyt8k 1k52wm9h0a8zakb9wqbv2227yxy',1);
INSERT INTO "rencontres" VALUES(20833,'1k52wm9h0a8zakb9wqbv2227yxy 1k52wm9h0aa4dhh9p33yfcmt00f',1);
INSERT INTO "rencontres" VALUES(20833,'1k52wm9h0aa4dhh9p33yfcmt00f 1k52wm9h0aene567z0rb2h5czdy',1);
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
INSERT INTO "resultats" VALUES('1k52wm9h0as3qwexsqj23t37jqz','1k52wm9h0a4g5ds6f866tx5bpf7',1.80000000000035858148e+09,'mastermind','classique',1,'victoire',1,1.55001499875017498199e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52wm9h0as3qwexsqj23t37jqz','1k52wm9h0a6rr319wwyttavyt8k',1.80000000000035858148e+09,'mastermind','classique',1,'defaite',1,1.449985001249825018e+03,1.96888610402596981423e+02,1);
INSERT INTO "resultats" VALUES('1k52wm9h0bgc2ywdvenmqqsgpy2','1k52wm9h0a4g5ds6f866tx5bpf7',1.80000000000038146976e+09,'mastermind','classique',1,'victoire',2,1.59274219095362923326e+03,1.93948007810222406988e+02,2);
INSERT INTO "resultats" VALUES('1k52wm9h0bgc2ywdvenmqqsgpy2','1k52wm9h0a6rr319wwyttavyt8k',1.80000000000038146976e+09,'mastermind','classique',1,'defaite',2,1.40725780904637076673e+03,1.93948007810222406988e+02,2);
INSERT INTO "resultats" VALUES('1k52wm9h0c78pmnk51t8wzs97nt','1k52wm9h0a4g5ds6f866tx5bpf7',1.80000000000040435797e+09,'mastermind','classique',1,'defaite',3,1.53395422073420513702e+03,1.9123073774106566702e+02,3);
INSERT INTO "resultats" VALUES('1k52wm9h0c78pmnk51t8wzs97nt','1k52wm9h0a6rr319wwyttavyt8k',1.80000000000040435797e+09,'mastermind','classique',1,'victoire',3,1.46604577926579486297e+03,1.9123073774106566702e+02,3);
INSERT INTO "resultats" VALUES('1k52wm9h0cygpqt1pfgm13xgnw3','1k52wm9h0a4g5ds6f866tx5bpf7',1.80000000000042724608e+09,'mastermind','classique',1,'victoire',4,1.57819743718775134765e+03,1.8855849590617594913e+02,4);
INSERT INTO "resultats" VALUES('1k52wm9h0cygpqt1pfgm13xgnw3','1k52wm9h0a8zakb9wqbv2227yxy',1.80000000000042724608e+09,'mastermind','classique',1,'defaite',4,1.45160784172813259827e+03,1.96789658941130142007e+02,1);
INSERT INTO "resultats" VALUES('1k52wm9h0dnsjxkkxdk3qqdf80a','1k52wm9h0a4g5ds6f866tx5bpf7',1.8000000000004501342e+09,'mastermind','classique',1,'victoire',5,1.61883175979981592715e+03,1.86031490350863919049e+02,5);
INSERT INTO "resultats" VALUES('1k52wm9h0dnsjxkkxdk3qqdf80a','1k52wm9h0agtxyxa3nymqndamhg',1.8000000000004501342e+09,'mastermind','classique',1,'defaite',5,1.45428706639896131494e+03,1.96783809741052891691e+02,1);
INSERT INTO "resultats" VALUES('1k52wm9h0ee66w40sjxartewc11','1k52wm9h0a6rr319wwyttavyt8k',1.80000000000047492981e+09,'mastermind','classique',1,'victoire',6,1.51160996645956493015e+03,1.88520629722096572317e+02,4);
INSERT INTO "resultats" VALUES('1k52wm9h0ee66w40sjxartewc11','1k52wm9h0a8zakb9wqbv2227yxy',1.80000000000047492981e+09,'mastermind','classique',1,'defaite',6,1.40335730001788783734e+03,1.93742284942089440851e+02,2);
INSERT INTO "resultats" VALUES('1k52wm9h0f6b1qy7mtb2rt01skk','1k52wm9h0aa4dhh9p33yfcmt00f',1.80000000000049400336e+09,'mastermind','classique',0,'defaite',7,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52wm9h0f6b1qy7mtb2rt01skk','1k52wm9h0aene567z0rb2h5czdy',1.80000000000049400336e+09,'mastermind','classique',0,'victoire',7,NULL,NULL,NULL);
INSERT INTO "resultats" VALUES('1k52wp3pk3twr7ymm7cksqpwave','1k52wm9h0a8zakb9wqbv2227yxy',1.80000006100083923335e+09,'mastermind','classique',1,'victoire',10,1.45638801048438267567e+03,1.90986515510299824423e+02,3);
INSERT INTO "resultats" VALUES('1k52wp3pk3twr7ymm7cksqpwave','1k52wm9h0aa4dhh9p33yfcmt00f',1.80000006100083923335e+09,'mastermind','classique',1,'defaite',10,1.44348975324308594278e+03,1.96861517636192218105e+02,1);
CREATE TABLE signals (
	date DOUBLE NOT NULL, 
	writer VARCHAR NOT NULL, 
	topics TEXT NOT NULL, 
	PRIMARY KEY (date, writer)
);
INSERT INTO "signals" VALUES(1.79861067607556962969e+09,'9a3d819a64b6','2e0104aa3a 6pt5pfwff4');
INSERT INTO "signals" VALUES(1.79861067607987689968e+09,'9a3d819a64b6','2e0104aa3a 3qc495rxvm');
INSERT INTO "signals" VALUES(1.79861067608399653435e+09,'9a3d819a64b6','2e0104aa3a e9a8c6c1c6 3qc495rxvm');
INSERT INTO "signals" VALUES(1.79861067608761906622e+09,'9a3d819a64b6','msdt462q2n 2e0104aa3a');
INSERT INTO "signals" VALUES(1.7986106760904614926e+09,'9a3d819a64b6','e9a8c6c1c6 msdt462q2n 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067612403893473e+09,'9a3d819a64b6','e9a8c6c1c6 msdt462q2n 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067612716746333e+09,'9a3d819a64b6','e9a8c6c1c6 msdt462q2n 2e0104aa3a');
INSERT INTO "signals" VALUES(1.7986106761296463013e+09,'9a3d819a64b6','e9a8c6c1c6 msdt462q2n 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067613202261919e+09,'9a3d819a64b6','e9a8c6c1c6 msdt462q2n 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067613491868973e+09,'9a3d819a64b6','e9a8c6c1c6 bhn96xshbt msdt462q2n 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067613826036454e+09,'9a3d819a64b6','238w66yzsv 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067614130830764e+09,'9a3d819a64b6','tjrmxt0d2y 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067614426970483e+09,'9a3d819a64b6','e9a8c6c1c6 tjrmxt0d2y 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067614718747142e+09,'9a3d819a64b6','xdvfpqm38h 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067615017437932e+09,'9a3d819a64b6','e9a8c6c1c6 xdvfpqm38h 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067617679882052e+09,'9a3d819a64b6','e9a8c6c1c6 xdvfpqm38h 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067617957162854e+09,'9a3d819a64b6','e9a8c6c1c6 xdvfpqm38h 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067618233037e+09,'9a3d819a64b6','e9a8c6c1c6 xdvfpqm38h mm6qqtbg4n 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067618628764157e+09,'9a3d819a64b6','2e0104aa3a e9a8c6c1c6 3qc495rxvm');
INSERT INTO "signals" VALUES(1.79861067618883228302e+09,'9a3d819a64b6','3qc495rxvm');
INSERT INTO "signals" VALUES(1.79861067619098973272e+09,'9a3d819a64b6','e9a8c6c1c6 tjrmxt0d2y 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067619354057312e+09,'9a3d819a64b6','e9a8c6c1c6 tjrmxt0d2y 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067619610667227e+09,'9a3d819a64b6','d4x8nkmy4a 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067619958376879e+09,'9a3d819a64b6','e9a8c6c1c6 d4x8nkmy4a 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067620548892016e+09,'9a3d819a64b6','e9a8c6c1c6 d4x8nkmy4a 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067620770335192e+09,'9a3d819a64b6','s0xksv2b9c 2e0104aa3a');
INSERT INTO "signals" VALUES(1.798610676210142374e+09,'9a3d819a64b6','e9a8c6c1c6 s0xksv2b9c 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067621272802358e+09,'9a3d819a64b6','c7823302f7 e9a8c6c1c6 s0xksv2b9c 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067621516895298e+09,'9a3d819a64b6','c7823302f7 e9a8c6c1c6 s0xksv2b9c 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067621727156642e+09,'9a3d819a64b6','c7823302f7 e9a8c6c1c6 s0xksv2b9c 2e0104aa3a');
INSERT INTO "signals" VALUES(1.7986106762324137688e+09,'9a3d819a64b6','rqjbtj0enr 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067623576903343e+09,'9a3d819a64b6','rqjbtj0enr 2e0104aa3a');
INSERT INTO "signals" VALUES(1.7986106762384486198e+09,'9a3d819a64b6','gwmsm9p1nv 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067624091243745e+09,'9a3d819a64b6','gwmsm9p1nv 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067624324655529e+09,'9a3d819a64b6','9djh19m7yg 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067624581170087e+09,'9a3d819a64b6','e9a8c6c1c6 9djh19m7yg 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067624827647209e+09,'9a3d819a64b6','kdb8w20ekt 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067625067615506e+09,'9a3d819a64b6','e9a8c6c1c6 kdb8w20ekt 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067625340867049e+09,'9a3d819a64b6','c7823302f7 e9a8c6c1c6 kdb8w20ekt 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067625591850276e+09,'9a3d819a64b6','7zej85w30y 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067625821304319e+09,'9a3d819a64b6','7zej85w30y e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.7986106762606790066e+09,'9a3d819a64b6','7zej85w30y c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067628378057479e+09,'9a3d819a64b6','7zej85w30y c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067628627467151e+09,'9a3d819a64b6','7zej85w30y c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067628843760484e+09,'9a3d819a64b6','7zej85w30y c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067629079937938e+09,'9a3d819a64b6','7zej85w30y c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067629310607913e+09,'9a3d819a64b6','7zej85w30y c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067629787063594e+09,'9a3d819a64b6','7zej85w30y c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067630025720596e+09,'9a3d819a64b6','5746cp5e8d 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067630267691609e+09,'9a3d819a64b6','5746cp5e8d e9a8c6c1c6 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067630490040775e+09,'9a3d819a64b6','bat6hb2xst 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067630722928044e+09,'9a3d819a64b6','e9a8c6c1c6 bat6hb2xst 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067632873034474e+09,'9a3d819a64b6','e9a8c6c1c6 bat6hb2xst 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067633118724821e+09,'9a3d819a64b6','e9a8c6c1c6 bat6hb2xst 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067633362388612e+09,'9a3d819a64b6','e9a8c6c1c6 anc3r4resd bat6hb2xst 2e0104aa3a');
INSERT INTO "signals" VALUES(1.79861067639542865749e+09,'9a3d819a64b6','c0ywpm0c21');
INSERT INTO "signals" VALUES(1.79861067640343761449e+09,'9a3d819a64b6','zjhd20p5cn 6b83c6309f qj23t37jqz 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067641234064103e+09,'9a3d819a64b6','6b83c6309f qj23t37jqz 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067641560387611e+09,'9a3d819a64b6','6b83c6309f qj23t37jqz 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067642765140531e+09,'9a3d819a64b6','6b83c6309f enmqqsgpy2 w31kj1db1p 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067643485283851e+09,'9a3d819a64b6','6b83c6309f enmqqsgpy2 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067643746066089e+09,'9a3d819a64b6','6b83c6309f enmqqsgpy2 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067647567844391e+09,'9a3d819a64b6','6b83c6309f fjgnrwf03x 1t8wzs97nt 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067648579311378e+09,'9a3d819a64b6','6b83c6309f 1t8wzs97nt 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067649036026e+09,'9a3d819a64b6','6b83c6309f 1t8wzs97nt 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067650281047816e+09,'9a3d819a64b6','hwkcm781b2 ff5054169d 6b83c6309f fgm13xgnw3');
INSERT INTO "signals" VALUES(1.79861067651063370707e+09,'9a3d819a64b6','ff5054169d 6b83c6309f fgm13xgnw3');
INSERT INTO "signals" VALUES(1.79861067651335239415e+09,'9a3d819a64b6','ff5054169d 6b83c6309f fgm13xgnw3');
INSERT INTO "signals" VALUES(1.79861067652660560605e+09,'9a3d819a64b6','dk3qqdf80a 900ce2c412 6b83c6309f zc25qyaajx');
INSERT INTO "signals" VALUES(1.79861067653775787353e+09,'9a3d819a64b6','dk3qqdf80a 900ce2c412 6b83c6309f');
INSERT INTO "signals" VALUES(1.79861067654161381717e+09,'9a3d819a64b6','dk3qqdf80a 900ce2c412 6b83c6309f');
INSERT INTO "signals" VALUES(1798610676.56161,'9a3d819a64b6','jxartewc11 ff5054169d dff4wkc65r 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067657378220557e+09,'9a3d819a64b6','jxartewc11 ff5054169d 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067657744836808e+09,'9a3d819a64b6','jxartewc11 ff5054169d 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067659872293474e+09,'9a3d819a64b6','4c601dc59e tb2rt01skk pfvwwp2b21 9b4686c4d8');
INSERT INTO "signals" VALUES(1.79861067660485792157e+09,'9a3d819a64b6','tb2rt01skk 9b4686c4d8 4c601dc59e');
INSERT INTO "signals" VALUES(1.7986106766080520153e+09,'9a3d819a64b6','6b83c6309f k6x6wpspc8');
INSERT INTO "signals" VALUES(1.79861067661067271228e+09,'9a3d819a64b6','6b83c6309f ye74r7ex4t');
INSERT INTO "signals" VALUES(1.79861067661316299435e+09,'9a3d819a64b6','6b83c6309f ad0m01jp7d');
INSERT INTO "signals" VALUES(1.79861067661691403389e+09,'9a3d819a64b6','6b83c6309f ye74r7ex4t 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067662034106251e+09,'9a3d819a64b6','6b83c6309f ad0m01jp7d 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067662309765812e+09,'9a3d819a64b6','6b83c6309f ad0m01jp7d 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067662662076948e+09,'9a3d819a64b6','6b83c6309f ad0m01jp7d 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067663006615638e+09,'9a3d819a64b6','6b83c6309f ye74r7ex4t 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067663342571263e+09,'9a3d819a64b6','c24z4ydcyf af7e2faef6');
INSERT INTO "signals" VALUES(1.7986106766373069286e+09,'9a3d819a64b6','c24z4ydcyf af7e2faef6');
INSERT INTO "signals" VALUES(1.79861067666950845715e+09,'9a3d819a64b6','0s8ykmadmc');
INSERT INTO "signals" VALUES(1.79861067667561221128e+09,'9a3d819a64b6','n9rkrqn3bj 6b83c6309f');
INSERT INTO "signals" VALUES(1.79861067667903900147e+09,'9a3d819a64b6','n9rkrqn3bj 6b83c6309f');
INSERT INTO "signals" VALUES(1.79861067668176245696e+09,'9a3d819a64b6','n9rkrqn3bj 6b83c6309f');
INSERT INTO "signals" VALUES(1.7986106766886680126e+09,'9a3d819a64b6','0s8ykmadmc');
INSERT INTO "signals" VALUES(1.79861067669636106496e+09,'9a3d819a64b6','0s8ykmadmc');
INSERT INTO "signals" VALUES(1.7986106766989622116e+09,'9a3d819a64b6','g18jdna092 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067670246338847e+09,'9a3d819a64b6','g18jdna092 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067670497202868e+09,'9a3d819a64b6','cfpxzje2j7 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067670782661439e+09,'9a3d819a64b6','cfpxzje2j7 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067671270728109e+09,'9a3d819a64b6','0s8ykmadmc');
INSERT INTO "signals" VALUES(1.79861067722329831118e+09,'9a3d819a64b6','cfpxzje2j7 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067723232650756e+09,'9a3d819a64b6','0s8ykmadmc');
INSERT INTO "signals" VALUES(1.79861067724670147891e+09,'9a3d819a64b6','z1ddtdt3ks');
INSERT INTO "signals" VALUES(1.79861067724918627743e+09,'9a3d819a64b6','t5zd37kmqr 6b83c6309f');
INSERT INTO "signals" VALUES(1.79861067725278639794e+09,'9a3d819a64b6','t5zd37kmqr 6b83c6309f');
INSERT INTO "signals" VALUES(1.79861067725541448592e+09,'9a3d819a64b6','t5zd37kmqr 6b83c6309f');
INSERT INTO "signals" VALUES(1.79861067726059246059e+09,'9a3d819a64b6','z1ddtdt3ks');
INSERT INTO "signals" VALUES(1.79861067726681303977e+09,'9a3d819a64b6','z1ddtdt3ks');
INSERT INTO "signals" VALUES(1.79861067726924109461e+09,'9a3d819a64b6','vg060gzg2x 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067727232098577e+09,'9a3d819a64b6','vg060gzg2x 0e9c85f745');
INSERT INTO "signals" VALUES(1.7986106772752034664e+09,'9a3d819a64b6','0e9c85f745 62zg3ts98f');
INSERT INTO "signals" VALUES(1.79861067727793359763e+09,'9a3d819a64b6','0e9c85f745 62zg3ts98f');
INSERT INTO "signals" VALUES(1.79861067728224873537e+09,'9a3d819a64b6','z1ddtdt3ks');
INSERT INTO "signals" VALUES(1.79861067729408502578e+09,'9a3d819a64b6','sre1d8qttj');
INSERT INTO "signals" VALUES(1.79861067729671430582e+09,'9a3d819a64b6','6b83c6309f d92ebngszw');
INSERT INTO "signals" VALUES(1.79861067729968309401e+09,'9a3d819a64b6','6b83c6309f d92ebngszw');
INSERT INTO "signals" VALUES(1.79861067730238151545e+09,'9a3d819a64b6','6b83c6309f d92ebngszw');
INSERT INTO "signals" VALUES(1.79861067731297588354e+09,'9a3d819a64b6','sre1d8qttj');
INSERT INTO "signals" VALUES(1.79861067731983566286e+09,'9a3d819a64b6','sre1d8qttj');
INSERT INTO "signals" VALUES(1.79861067732362961768e+09,'9a3d819a64b6','37nmvkf3k0 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067732778143885e+09,'9a3d819a64b6','37nmvkf3k0 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067733108448982e+09,'9a3d819a64b6','gm8cb12sm1 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067733466696736e+09,'9a3d819a64b6','gm8cb12sm1 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067765427541731e+09,'9a3d819a64b6','sre1d8qttj');
INSERT INTO "signals" VALUES(1.79861067784445834158e+09,'9a3d819a64b6','gm8cb12sm1 0e9c85f745');
INSERT INTO "signals" VALUES(1.7986106778776347637e+09,'9a3d819a64b6','sre1d8qttj');
INSERT INTO "signals" VALUES(1.79861067789138150217e+09,'9a3d819a64b6','1wd2tx520r');
INSERT INTO "signals" VALUES(1.79861067789454054832e+09,'9a3d819a64b6','6b83c6309f 5p7a9mfqw1');
INSERT INTO "signals" VALUES(1.7986106778978052139e+09,'9a3d819a64b6','6b83c6309f 5p7a9mfqw1');
INSERT INTO "signals" VALUES(1.79861067790054321284e+09,'9a3d819a64b6','6b83c6309f 5p7a9mfqw1');
INSERT INTO "signals" VALUES(1.79861067790642714494e+09,'9a3d819a64b6','1wd2tx520r');
INSERT INTO "signals" VALUES(1.79861067791183733936e+09,'9a3d819a64b6','1wd2tx520r');
INSERT INTO "signals" VALUES(1.79861067791511464123e+09,'9a3d819a64b6','qt4j2gnm6g 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067791865897173e+09,'9a3d819a64b6','qt4j2gnm6g 0e9c85f745');
INSERT INTO "signals" VALUES(1.7986106779217126369e+09,'9a3d819a64b6','08hj29zx26 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067792455291743e+09,'9a3d819a64b6','08hj29zx26 0e9c85f745');
INSERT INTO "signals" VALUES(1.79861067793150687221e+09,'9a3d819a64b6','1wd2tx520r');
INSERT INTO "signals" VALUES(1.79861067793656635282e+09,'9a3d819a64b6','2027-01-15');
INSERT INTO "signals" VALUES(1.79861067793905544283e+09,'9a3d819a64b6','k6z4pjn96a 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067794222402572e+09,'9a3d819a64b6','k6z4pjn96a 6c22a3ec06');
INSERT INTO "signals" VALUES(1.79861067795094466213e+09,'9a3d819a64b6','6b83c6309f');
INSERT INTO "signals" VALUES(1.79861067797284460067e+09,'9a3d819a64b6','7cksqpwave ff5054169d 0bydznnch5 4c601dc59e');
INSERT INTO "signals" VALUES(1.79861067798035049441e+09,'9a3d819a64b6','7cksqpwave ff5054169d 4c601dc59e');
INSERT INTO "signals" VALUES(1.79861067798300457002e+09,'9a3d819a64b6','7cksqpwave ff5054169d 4c601dc59e');
INSERT INTO "signals" VALUES(1.79861067799469327927e+09,'9a3d819a64b6','nwvbb58z8c ff5054169d 6b83c6309f 66bt41wprg');
INSERT INTO "signals" VALUES(1.79861067800033617015e+09,'9a3d819a64b6','nwvbb58z8c ff5054169d 6b83c6309f');
INSERT INTO "signals" VALUES(1.79861067806660819058e+09,'9a3d819a64b6','2027-01-15');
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
INSERT INTO "statistiques" VALUES('1k52wm9h0a4g5ds6f866tx5bpf7','mastermind','classique',4,0,1);
INSERT INTO "statistiques" VALUES('1k52wm9h0a6rr319wwyttavyt8k','mastermind','classique',2,0,2);
INSERT INTO "statistiques" VALUES('1k52wm9h0a8zakb9wqbv2227yxy','mastermind','classique',1,0,2);
INSERT INTO "statistiques" VALUES('1k52wm9h0aa4dhh9p33yfcmt00f','mastermind','classique',0,0,2);
INSERT INTO "statistiques" VALUES('1k52wm9h0aene567z0rb2h5czdy','mastermind','classique',1,0,0);
CREATE TABLE tallies (
	ranking VARCHAR NOT NULL, 
	score INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (ranking, score)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('1k52wm9h0gpwampan0s8ykmadmc',27,1);
INSERT INTO "tallies" VALUES('1k52wm9h0gpwampan0s8ykmadmc',28,1);
INSERT INTO "tallies" VALUES('1k52wm9h0gpwampan0s8ykmadmc',39,1);
INSERT INTO "tallies" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',27,1);
INSERT INTO "tallies" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',28,1);
INSERT INTO "tallies" VALUES('1k52wm9h0ka4vd859z1ddtdt3ks',39,1);
INSERT INTO "tallies" VALUES('1k52wm9h0n76q0jytsre1d8qttj',27,1);
INSERT INTO "tallies" VALUES('1k52wm9h0n76q0jytsre1d8qttj',28,1);
INSERT INTO "tallies" VALUES('1k52wm9h0qg9vqn8v1wd2tx520r',27,1);
INSERT INTO "tallies" VALUES('1k52wm9h0qg9vqn8v1wd2tx520r',28,1);
INSERT INTO "tallies" VALUES('2027-01-15',27,1);
INSERT INTO "tallies" VALUES('cotes:classique',-1619,1);
CREATE TABLE to_archive (
	date DOUBLE NOT NULL, 
	partie_id VARCHAR NOT NULL, 
	PRIMARY KEY (date, partie_id)
)
 WITHOUT ROWID

;
INSERT INTO "to_archive" VALUES(1.80000006100083923335e+09,'1k52wp3pk3twr7ymm7cksqpwave');
CREATE TABLE tokens (
	hash VARCHAR NOT NULL, 
	generation INTEGER NOT NULL, 
	profil VARCHAR, 
	origin VARCHAR, 
	successor VARCHAR, 
	PRIMARY KEY (hash)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('2b723c991e2a6d26da09486b83c6309f',0,NULL,NULL,'63871b23ed818bce5c6bde8b58ea8cba');
INSERT INTO "tokens" VALUES('4a0ce0c6af27fd6d548c399b4686c4d8',0,'1k52wm9h0aene567z0rb2h5czdy',NULL,NULL);
INSERT INTO "tokens" VALUES('63871b23ed818bce5c6bde8b58ea8cba',1,'1k52wm9h0a4g5ds6f866tx5bpf7','1e93fabb6e0fa1b624dfb318e423ff6fedd8803cff9cc926ecef0a888dbf12b149cb302ab28bd2080a523037673bc83445',NULL);
INSERT INTO "tokens" VALUES('66d758ec8ff4c536dd2876af7e2faef6',0,'1k52wm9h0acmnrsa4nw93c6x685',NULL,NULL);
INSERT INTO "tokens" VALUES('9bb3fb649e3151ee7fb40dff5054169d',0,'1k52wm9h0a8zakb9wqbv2227yxy',NULL,NULL);
INSERT INTO "tokens" VALUES('bcb9eafecc7fad07188abc4c601dc59e',0,'1k52wm9h0aa4dhh9p33yfcmt00f',NULL,NULL);
INSERT INTO "tokens" VALUES('e3ea7aa554d76bdf7ebfde6c22a3ec06',0,'1k52wm9h0a6rr319wwyttavyt8k',NULL,NULL);
CREATE INDEX ix_parties_publiques ON parties (jeu, id) WHERE publique = 1;
CREATE INDEX ix_parties_statut ON parties (jeu, statut, id) WHERE publique = 1;
CREATE INDEX ix_parties_echeance ON parties (echeance) WHERE echeance IS NOT NULL;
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
CREATE INDEX ix_resultats_cotes ON resultats (profil, regles, ordre) WHERE mu IS NOT NULL;
CREATE INDEX ix_cotes_classement ON cotes (regles, cote, profil) WHERE parties >= 5;
CREATE INDEX ix_offers_pool ON offers (pool, id);
CREATE INDEX ix_offers_identity ON offers (identity);
CREATE INDEX ix_concours_organisateur ON concours (organisateur, ordre);
CREATE INDEX ix_concours_fin ON concours (settled, date_fin);
CREATE INDEX ix_places_classement ON places (concours, total, numero);
CREATE UNIQUE INDEX ix_places_nom ON places (concours, nom_key);
CREATE UNIQUE INDEX ix_places_identity ON places (identity, ordre);
CREATE INDEX ix_places_invitation ON places (concours, invitation) WHERE invitation IS NOT NULL;
CREATE INDEX ix_manches_unscored ON manches (concours, partie_id) WHERE score IS NULL;
COMMIT;
