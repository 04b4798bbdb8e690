--
-- PostgreSQL database dump
--

\restrict 3nA07mElSFn9WhWIx0eHMi0v4b2nA2g8fvbOzncMUZria2sOJGZkbi7TMFwD78k

-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: archives; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.archives (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    numero integer NOT NULL,
    premier integer NOT NULL,
    contenu bytea NOT NULL
);


--
-- Name: concours; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.concours (
    id character varying NOT NULL COLLATE pg_catalog."C",
    ordre character varying NOT NULL COLLATE pg_catalog."C",
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    regles text NOT NULL,
    graine text NOT NULL,
    manches integer NOT NULL,
    penalite integer NOT NULL,
    nb_participants integer NOT NULL,
    dernier_numero integer NOT NULL,
    secrets_communs boolean NOT NULL,
    sur_invitation boolean NOT NULL,
    settled boolean NOT NULL,
    deleted boolean NOT NULL,
    date_creation double precision NOT NULL,
    date_fin double precision NOT NULL,
    titre text,
    delai integer,
    organisateur character varying COLLATE pg_catalog."C"
);


--
-- Name: cotes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cotes (
    profil character varying NOT NULL COLLATE pg_catalog."C",
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    regles character varying NOT NULL COLLATE pg_catalog."C",
    cote integer NOT NULL,
    ecart integer NOT NULL,
    parties integer NOT NULL
);


--
-- Name: erasures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erasures (
    profil character varying NOT NULL COLLATE pg_catalog."C",
    identity character varying NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: evenements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.evenements (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    numero integer NOT NULL,
    date double precision NOT NULL,
    contenu text NOT NULL
);


--
-- Name: fins; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fins (
    concours character varying NOT NULL COLLATE pg_catalog."C",
    numero integer NOT NULL,
    manche integer NOT NULL,
    arrival double precision NOT NULL,
    essais integer
);


--
-- Name: heartbeats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.heartbeats (
    worker character varying NOT NULL COLLATE pg_catalog."C",
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    date double precision NOT NULL
);


--
-- Name: liaisons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.liaisons (
    hash character varying NOT NULL COLLATE pg_catalog."C",
    identity character varying NOT NULL COLLATE pg_catalog."C",
    date_fin double precision NOT NULL,
    salt character varying NOT NULL COLLATE pg_catalog."C",
    token_hash character varying COLLATE pg_catalog."C"
);


--
-- Name: manches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.manches (
    concours character varying NOT NULL COLLATE pg_catalog."C",
    numero integer NOT NULL,
    manche integer NOT NULL,
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    score integer
);


--
-- Name: offers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.offers (
    id character varying NOT NULL COLLATE pg_catalog."C",
    pool character varying NOT NULL COLLATE pg_catalog."C",
    identity character varying NOT NULL COLLATE pg_catalog."C",
    token_hash character varying NOT NULL COLLATE pg_catalog."C",
    nom text NOT NULL,
    worker character varying NOT NULL COLLATE pg_catalog."C",
    partie_id character varying COLLATE pg_catalog."C"
);


--
-- Name: outages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outages (
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    began double precision NOT NULL,
    ended double precision NOT NULL
);


--
-- Name: participants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.participants (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    token_hash character varying NOT NULL COLLATE pg_catalog."C",
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    statut character varying NOT NULL COLLATE pg_catalog."C",
    sieges integer DEFAULT 0 NOT NULL,
    revanche character varying COLLATE pg_catalog."C",
    pool character varying COLLATE pg_catalog."C",
    activite bigint DEFAULT '0'::bigint NOT NULL,
    defi character varying COLLATE pg_catalog."C"
);


--
-- Name: parties; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.parties (
    id character varying NOT NULL COLLATE pg_catalog."C",
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    statut character varying NOT NULL COLLATE pg_catalog."C",
    publique boolean NOT NULL,
    version integer NOT NULL,
    tour integer NOT NULL,
    echeance double precision,
    date_activite double precision NOT NULL,
    resume text NOT NULL,
    snapshot text NOT NULL,
    regles character varying DEFAULT ''::character varying NOT NULL COLLATE pg_catalog."C",
    attendus integer DEFAULT 0 NOT NULL,
    joignable double precision
)
WITH (fillfactor='50');


--
-- Name: places; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.places (
    concours character varying NOT NULL COLLATE pg_catalog."C",
    numero integer NOT NULL,
    ordre character varying NOT NULL COLLATE pg_catalog."C",
    nom_key character varying NOT NULL COLLATE pg_catalog."C",
    nom text NOT NULL,
    scores text NOT NULL,
    total integer NOT NULL,
    invitation character varying COLLATE pg_catalog."C",
    identity character varying COLLATE pg_catalog."C",
    profil character varying COLLATE pg_catalog."C",
    anonymous boolean DEFAULT false NOT NULL
);


--
-- Name: profils; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profils (
    id character varying NOT NULL COLLATE pg_catalog."C",
    pseudo text NOT NULL,
    pseudo_key character varying NOT NULL COLLATE pg_catalog."C",
    date_creation double precision NOT NULL,
    date_activite double precision NOT NULL
);


--
-- Name: receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipts (
    key character varying NOT NULL COLLATE pg_catalog."C",
    fingerprint character varying NOT NULL COLLATE pg_catalog."C",
    date double precision NOT NULL,
    status integer NOT NULL,
    body bytea NOT NULL
);


--
-- Name: rencontres; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rencontres (
    jour integer NOT NULL,
    profils character varying NOT NULL COLLATE pg_catalog."C",
    parties integer NOT NULL
);


--
-- Name: resultats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.resultats (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    profil character varying NOT NULL COLLATE pg_catalog."C",
    date double precision NOT NULL,
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    regles character varying NOT NULL COLLATE pg_catalog."C",
    classee boolean NOT NULL,
    issue character varying COLLATE pg_catalog."C",
    ordre integer,
    mu double precision,
    sigma double precision,
    parties integer
);


--
-- Name: retouches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.retouches (
    token_hash character varying NOT NULL COLLATE pg_catalog."C",
    date bigint NOT NULL
);


--
-- Name: signals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signals (
    date double precision NOT NULL,
    writer character varying NOT NULL COLLATE pg_catalog."C",
    topics text NOT NULL
);


--
-- Name: statistiques; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.statistiques (
    profil character varying NOT NULL COLLATE pg_catalog."C",
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    regles character varying NOT NULL COLLATE pg_catalog."C",
    victoires integer NOT NULL,
    egalites integer NOT NULL,
    defaites integer NOT NULL
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    ranking character varying NOT NULL COLLATE pg_catalog."C",
    score integer NOT NULL,
    count integer NOT NULL
);


--
-- Name: to_archive; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.to_archive (
    date double precision NOT NULL,
    partie_id character varying NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: to_unlist; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.to_unlist (
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    partie_id character varying NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    hash character varying NOT NULL COLLATE pg_catalog."C",
    generation integer NOT NULL,
    profil character varying COLLATE pg_catalog."C",
    origin character varying COLLATE pg_catalog."C",
    successor character varying COLLATE pg_catalog."C",
    identity character varying DEFAULT ''::character varying NOT NULL COLLATE pg_catalog."C"
);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0010');


--
-- Data for Name: archives; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.archives VALUES ('1k52x65qhvjaptg0td1nhphsd0x', 9, 1, '\x78bb9d40e81f33e402e5341d431d131d436059686801526c60062675a090a482dd27bf143590527381f55926b8bd000917224c8387b7cfe19589f88dc35507205b83b50d845af6e3ac2fbd5cc095a48907a595a4b98e91692c72518c64a311b28de6101b1d83f1d9684474b58cdd4663141ba10d01674a6d34d5313247b191a81a22353d3187a81a025427a0e408500d811489e88d60c36c53a30a33d3c2ac92920253138b4ac30ccbb4dcf2c4e4aa340360020100fe0cf5ba');
INSERT INTO public.archives VALUES ('1k52x65qhyevawtw961an7m9t8e', 17, 1, '\x78bb9d40e81f33e402260b631d606e43c6c052d1d002a4cdc00c4cea1800450d90214985bd67dee115c5a841979a0bace532c1ad0852ab80c4b24c70f90c360dce43379018071ac38cf4cf4d2c22d67db8aa9adc4c60c98ae25c7055094aa22628ae41536888506868804fa131924273a22c363022d662bc2e44b2d8c898288b0d0d89b5d892588b89f3b111b13e3626da624b94ea93981a0f4b164f03d7b74859db08bdb63306d576009bf91dd3');
INSERT INTO public.archives VALUES ('1k52x65qhz639h62jgwz4zfhvy7', 23, 1, '\x78bb9d40e81f33e48a36d63124021a014b4a430b9051066660122866401892542978e61d5e518c1ac4a9b9c0da3013dcda20b5aaf0cf4d2c22d630d4fa03d9d10599a09485da52cb81d4e286f8141a11ab70a8996844ac8978150e35138d893511afc2a166a2094ad38198da1e4bf1969893990e2daf08946eb5b100d1c26ff2');
INSERT INTO public.archives VALUES ('1k52x65qhzm8vmn28y61z6rqgmx', 8, 1, '\x78bb9d40e81f33e48a36d631d23106968386162085066620c2500754f99052a07be61d5e518c1a3ca9b9c09a2c13dc5220b5982f492d29851906e3e0360eb5f447763630184a81051e6a4b2bb118544e22e9c7506504536548a469464499668c521213537862492dd8128a115ad9092a3901c9829ae5');
INSERT INTO public.archives VALUES ('1k52x65qj88ykbvzvpnac3cwb0j', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e28905aca3f6eee7fdcbc9a58e30655e18fab6c1fb8f23a1a7783d2089108617228961353be6349d0087bf026e6da5800d760d29c');
INSERT INTO public.archives VALUES ('1k52x65qj95p32pnpfsxkc4hrsg', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e28905aca3f6eee7fdcbc9a58e30655e18fab6c27bffc36a272f91d8dbb8169844894303914cb8929efb12470843d7813776d2c000c3ad6fd');
INSERT INTO public.archives VALUES ('1k52x65qja0d8qnsc933617h64k', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d01f37f73f6e5e8d1a3ea9b9c0aa2c13dc5420b59cf739bc329158c30655e18fbf6c472fad0d314a6b032a97d6d1b89b93468824089343b19c98d21d4b7246d8833729d7c6020083d9d1e2');
INSERT INTO public.archives VALUES ('1k52x65qjatmbb6j1z128kytv1j', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e28905aca3f6e5af3b8693db1c60daac21f57d94e7ef96d44e5f23b1a7703d3089128617228961353de6349e0087bf026eeda580048f9d71c');
INSERT INTO public.archives VALUES ('1k52x65qjbsp2bvgy7jxwy3mg45', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d00340b9033578527381355926b8a5406a31ef73786522b1860daab21f57d13e70c5753451ed49981c8ae5c414ef58d233c21ea4b46c8456bc830a7700ad98d095');
INSERT INTO public.archives VALUES ('1k52x65qjcmkp8mc9w47q3vzk8j', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d01f37ad79dcb41e357c527381555926b8a9406a39ffb8b9ff71f36a628d1b54c53faed21d57094e7a896e4ce5123d9aa826274c0ec572626a002c491e610f52723742ab0140e53f0076cfdd69');
INSERT INTO public.archives VALUES ('1k52x65qjdpa7wwq35c1wg2qy1p', 6, 1, '\x78bb9d40e81f33e48a3601e634ae68430b90320333106108ac784829ccfdf20faf440d99d45c602596096e24905ac23f5832f5c1d2c6074bd63d58b2895843a952fc6334b78c1051049343294a8929fdb04437c21ebc515d1b0b007fbe8d72');
INSERT INTO public.archives VALUES ('1k52x65qjeb0t8vs873ghhkvza9', 9, 1, '\x78bb9d40e81fc596cf6d42310cc6ef8cc199831d2776bc032bf4103b89c4a123f4c4009da3ea181d8545c86b25241ef0a07fa4ca52a248397cfe62fb175c8d6aa111614c42ccd355e069c10d4cf1ada1befd782be70eb5e701b3ddd76781cd3b8bb5aa297acb9e9d8d59b4984b4ac5b0a2578ea975ec12c42335922281ab3098f6f54384393dd561ff7ad8bfdf9613c8226977b400a20d21b3a4cc0d858c4021716f43cc101db9f608b514248142eabdaac6f57fe26789373fa1cbb5d39c2cf1822cf0c764b9e7455844f10cc99fdbb217f30cf14e868fe0ee77fdfdf27404be661f80');
INSERT INTO public.archives VALUES ('1k52x65qjf27s3dcfy1t6snaztz', 34, 1, '\x78bb9d40e81fb598b14ec3400c86779ee5869c9dcbe5c62a1d5032451d1143870a218158e051780c6606c42be49948e28b74a63d2b959ba552ab2a5f7fc7fdec9cbd7b408376d4a0ada7ef15d5f462c7c9738dcd87cfe167f81a7e876f5ea0d3eb38cb9ee75de15ad11f3fdedf968b2d6ff297e3fe4f7f7b7610e2619e7e7d234d3f5831fd9c01ff983a3621424aec88180eb799b7978998121d4df869d06f97b14c89ed7e265637da292e135d4a0c94b11789da8cd5ff156a423ab175b4213d47524aa7aeab37e072c83a457a229662efac21d606ca1c31b03b49bde3d4ff8f600073445ba4c89eee64a545626100b248e69d1d21415b571c37249b4532f19484b485d675724ca69ed0cc4cafaeac1893b9a7a6fe0135120c145924938f2764ab2eac9892d907634aad7ce494cc3e15a9a0de3625b3cf8e52fa6d5332fd604c29b68f362530fd74715a6e9a12987edaa81fed2041343664917cef895b88ba7dc494cc3eed7d34deb631997eca66395841725fb95f3ea8cf646f6f285e604aead6ecb55af102535220246e2a5e604a8a7ba67ab39553322555713d510f6e312553d2b269aa975b31263227396adea0aeec59cbae3a2e3a3d1d5f561d174d0744ecf1783a2efa03f26aadca');
INSERT INTO public.archives VALUES ('1k52x65qjg0gj3r6hjmarehfwmw', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e280c96d21a3b8d511c132e530d0895a986c47bcb88146f19217b0b56bfa05537109a9c4a061b0f3d304c08040631750205990054290000a5c4dde6');
INSERT INTO public.archives VALUES ('1k52x65qjgxghw4p26t4ypfc9qa', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106108ac784829cca3f20faf54f005658f3cd4004acd05d66599e0b6c24017d8d022195a5e2353e494c6d878e825b10946496c80521213537852905a40a52700ac379a00');
INSERT INTO public.archives VALUES ('1k52x65qjh6e7me0enq8d0azqa1', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d0a3f20faf54f00565913cd4404acd05d66799e0f6c26029b4b1d318a532e1a2d58050d16a48bcb78c502b50c26d3f1d8a0b628841f80a6150110c00c141b2ae');
INSERT INTO public.archives VALUES ('1k52x65qjk2007b9b8y5tpdkc6z', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e280c96d21a3b8d511c132e530d0895a986c47bcb88146f19217b0b5af9402978a503ac8ac8a961b0f1d043c2844048105321509003403502008354dd70');
INSERT INTO public.archives VALUES ('1k52x65qjkw1msmjef1jjnjg6pm', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106108ac784829cca3f20faf54f005658f3cd4004acd05d66599e0b6c24017d8b0a2195e60438a6648394e4e818c8d875e189b6014c60628853131e5270509065480020027239a9b');
INSERT INTO public.archives VALUES ('1k52x65qjn4szznr78yz0kwnjq3', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e280c96d21a3b8dbf38462f600d310a58034205ac21f17e3422c58f46c87e84d639f0aa075c2111e341ecf50d361e7a509810080a62aa070af203a87e00006fb8e123');
INSERT INTO public.archives VALUES ('1k52x65qjnv8w214f9s8ywfcyd3', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106108ac784829cca3f20faf54f005658f3cd4004acd05d66599e0b6c24017d8d0821a5e3283cb6b30454e698c8d875e129b6094c40628253131852705a905547a0200802799ce');
INSERT INTO public.archives VALUES ('1k52x65qjp5sscbb6fp568113ew', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d0a3f20faf54f00565913cd4404acd05d66799e0f6c26029b4b1d3f84b65f472d610a39c352054ce1a12ef4723d4da9470435087e252196210be1219541e0300fe58b629');
INSERT INTO public.archives VALUES ('1k52x65qjqpn4shgw2xtprqqc7y', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e280c96d21a3b8d511c132e530d0895a986c47bcb88146f19217b0b5acd40eb2058e503a1c9a963b0f1d0c3c2844058105325509007407502001991dded');
INSERT INTO public.archives VALUES ('1k52x65qjrdzrsf9mj5nhf2gefz', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106108ac784829cca3f20faf54f005658f3cd4004acd05d66599e0b6c24017d8a80535ac640617d4e414c7d878e845b10946516c80521413537a52905c40c52700014d9a06');
INSERT INTO public.archives VALUES ('1k52x65qjsapzy4kxacs39q2r6k', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106108ac784829cc1f37f73f6e5e8d1a36a9b9c06a2c13dc4c182c6535b6429a9ca2181b0fbd1836c128860d508a61624a4e0a920aa8e804000a3299a0');
INSERT INTO public.archives VALUES ('1k52x65qhh4k66sq79gwqgh9kvd', 16, 1, '\x78bb9d40e81f33e402a616632834d2310496878616200d0666605207099254c047e51f5e891a5aa9b9c08a2d13dc7080041011c6c103de293f09bf69035817c04a7d58718f5237e02febd14b6f438cd2db80caa537212f1a61f522b44243f7295e1f925f631911f2b321f1d16a444ab41a618f5670dd0eade9c12131005e26219a89f1b211562fa3b66650d333a97e263d0c8c51c280f66d0ba44042ef3e19669b1a5598991666a5279be6269595195b6625161aa6952757a429d5c6020095f7a8e7');
INSERT INTO public.archives VALUES ('1k52x65qhkwp5w1cav9st4pg4q6', 9, 1, '\x78bb9d40e81f33e402e5341d431d131d436059686801526c60062675a090a4823d2afff04ad4504acd05566899e00603246088300e1ee04ef949f84dc3550720db82b50d845af6e3ac2fcd209564a007be4ad288884ad254c7c83c16b92846b2d108d94668b56c46a56a19bb8dc6c836825a00401b4df1fa91181bcd758c4c516c24aa86484d4fcc21aa8600d50928390254432045227a23d830dbd4a8c2ccb4302bdbc4d8a82acfd0d2323131c3cc222bdd34059840002b9cf4e7');
INSERT INTO public.archives VALUES ('1k52x65qhrm6hysymxcn6n6mj6c', 22, 1, '\x78bb9d40e81f33e402a616431d632468042c130d2d409a0cccc0a40e1a24a9a0f7c92f450db4d45c60fd96096e3f40c28908d3e0e1ef73786522e5c619c38c7bdcdcffb879357e0307b092815527b07a04a5d221ae1221b6da30c4a8368ca85c6d100a0223ac4100ad49d143828c1020ec638215a531411f1b93e2636302910e6e52401b18e070c0ef61c21e3420e44143e253b51129a9da08d983a84d26d4b43d941235312160843504e0cd43e41886c43bae0020bff947d0cb24a46a62bc6c8cd5cbb0a20b16ddc87ea7a4398cee7f2302b99ab62d561d63509b1500d3ed54d5');


--
-- Data for Name: concours; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.concours VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', '1k52x65qjf9yp2m6gyyjy1tb9q6', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '95b03a3d306f66e6cb28b23fc5c1082218636a18e0323d98132ef27763a21469', 3, 13, 3, 3, false, true, true, false, 1800000600.0010014, 1800000600.0010796, 'Défi class-closed', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', '1k52x65qjjc9jqgzmdbkk13y69k', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '9835b20dcbfdcdf349e3c3906f85d863b5eca7654c7bbef2ebd7ba9f314130e8', 3, 13, 3, 3, false, true, false, false, 1800000600.0011005, 1800605400.001, 'Défi class-open', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52x65qjmhy4hbgte0wav9tafe', '1k52x65qjmhttrb8j5as73s42t6', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', 'ce0d8c9371b41ab3cb1ab9c0225765787510ef6264d5ca8f51434e5ad9550dc5', 3, 13, 2, 2, false, false, true, false, 1800000600.0011692, 1800000600.001234, 'Défi public-closed', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52x65qjq5n857sag801yrsaap', '1k52x65qjq54n55cvwsqjkqhp57', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', 'e9449cb1166555c8672f1e654edfe909f33dddc124a758781b13d2fa841b4c01', 3, 13, 2, 2, false, false, false, false, 1800000600.0012531, 1800605400.001, 'Défi public-open', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('2027-01-15', '1k521szpr00eae4fxqzqeqpeqt1', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', 'ee35eaf32d1b6ae417b63a753ffc36a32d1ec1ab4f3620972dd15990891e118b', 3, 13, 1, 1, false, false, false, false, 1799971200, 1800057600, 'Concours du jour', NULL, NULL);
INSERT INTO public.concours VALUES ('1k52x7zx5w7zhhdbawy06ftwbyb', '1k52x7zx5w7zvpgns3jbegc1qvs', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', 'db8c368a0414c7f1a1ad096b4dfe4c26bd590e5b716530284e896be777bc521b', 1, 13, 2, 2, false, false, false, false, 1800000661.002119, 1800605461.002, 'Interrompu', NULL, '1dc43595825a21c579bfd35774c2613a');


--
-- Data for Name: cotes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cotes VALUES ('1k52x65qhxnghcx9908vb3r6m1f', 'puissance4', 'classique', 1550, 197, 1);
INSERT INTO public.cotes VALUES ('1k52x65qhxqrppxadd4czrwrp85', 'puissance4', 'classique', 1450, 197, 1);
INSERT INTO public.cotes VALUES ('1k52x65qj7c1d7nsh454zfsq5k0', 'mastermind', 'classique', 1600, 186, 5);
INSERT INTO public.cotes VALUES ('1k52x65qj7efar2v3xjn0pzjfvh', 'mastermind', 'classique', 1512, 189, 4);
INSERT INTO public.cotes VALUES ('1k52x65qj7gnqxbeh3x6g1rghvt', 'mastermind', 'classique', 1456, 191, 3);
INSERT INTO public.cotes VALUES ('1k52x65qj7k1w76awfxevg0c6ak', 'mastermind', 'classique', 1443, 197, 1);


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.erasures VALUES ('1k52x7zx5vrffepd682xy2na54r', '294ccbd7e362ad049e38e8fee7d3a484');


--
-- Data for Name: evenements; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.evenements VALUES ('1k52wm9h002r4tvkagkeckmjwet', 1, 1800000000.0000057, '[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h002r4tvkagkeckmjwet', 4, 1800000000.0000095, '[{"type":"ajouter_joueur","siege":2,"nom":"Ben","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h002r4tvkagkeckmjwet', 5, 1800000600.000023, '[{"type":"prolongation","echeance":"2027-01-15T08:15:00Z"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgsjhngqvfk5e6x4v54', 1, 1800000600.0000267, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgwvxzz7w1dwkh5xkhk', 1, 1800000600.0000305, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgwvxzz7w1dwkh5xkhk', 4, 1800000600.0000343, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qjgc5mbvv39jaq1fwcxf', 1, 1800000600.0001106, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkgem64jbf0p2k21enp', 1, 1800000600.0001144, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkm8hsszqfh0gdhz573', 1, 1800000600.0001183, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkm8hsszqfh0gdhz573', 3, 1800000600.000122, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qjk432zn199aah68jg5d', 1, 1800000600.0001888, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgwvxzz7w1dwkh5xkhk', 7, 1800000600.0001926, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgwvxzz7w1dwkh5xkhk', 8, 1800000600.0001984, '[{"type":"nouveau_jeton","siege":2,"couleur":"ROUGE"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkm8hsszqfh0gdhz573', 4, 1800000600.0002022, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkm8hsszqfh0gdhz573', 5, 1800000600.000206, '[{"type":"pli","tour":1,"tapis":[["2S"],["10C"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpgh0xsrn91b0b561ac', 1, 1800000600.0002098, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpgh0xsrn91b0b561ac', 3, 1800000600.0002136, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpgh0xsrn91b0b561ac', 4, 1800000600.0002174, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', 1, 1800000600.0002213, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', 2, 1800000600.000225, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', 5, 1800000600.000229, '[{"type":"ajouter_joueur","siege":3,"nom":"Carol","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', 8, 1800000600.0002327, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', 10, 1800000600.0002365, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"nouveau_tour","siege":3,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqeyvh34mhhe48a1nxa', 4, 1800000600.0002441, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"knuth","bot":"knuth","empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqeyvh34mhhe48a1nxa', 10, 1800000600.000248, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1},{"type":"nouveau_code","siege":2,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqtmmh177yw7pmtevg6', 3, 1800000600.0002518, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"auto","bot":"auto","empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqtmmh177yw7pmtevg6', 4, 1800000600.0002556, '[{"type":"pli","tour":1,"tapis":[["AS"],["KC"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}]');
INSERT INTO public.evenements VALUES ('1k52x65qhr2fjn6mxd8rtgyvy61', 1, 1800000600.0002594, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhr2fjn6mxd8rtgyvy61', 2, 1800000600.0002632, '[{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhr9gqmxjc0r2tan7ye0', 1, 1800000600.000267, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhr9gqmxjc0r2tan7ye0', 2, 1800000600.0002708, '[{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhr9gqmxjc0r2tan7ye0', 5, 1800000600.0002747, '[{"type":"ajouter_joueur","siege":3,"nom":"ハル","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhvay4t6ymek8h4fkxne', 1, 1800000600.0003643, '[{"type":"ajouter_joueur","siege":1,"nom":"ハル","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhvay4t6ymek8h4fkxne', 3, 1800000600.000368, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qjttp548y1h9fmwaczf0', 1, 1800000600.0004349, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxrmjjqb248b7qsfx4d', 1, 1800000600.0004425, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxrmjjqb248b7qsfx4d', 3, 1800000600.0004463, '[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy0sa4s51ddh60dp2b9', 1, 1800000600.0004501, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy4wfvd5vres9secgnj', 3, 1800000600.000454, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"avide","bot":"avide","empreinte":null},{"type":"ajouter_joueur","siege":3,"nom":"avide 2","bot":"avide","empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy4wfvd5vres9secgnj', 7, 1800000600.0004597, '[{"type":"ajouter_joueur","siege":4,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"miser","siege":2,"carte":130},{"type":"miser","siege":3,"carte":120}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyn0xzn4q6p5qeny9pj', 3, 1800000600.000471, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"prudent","bot":"prudent","empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzcjq47xhgsw8en0wn8', 1, 1800000600.000494, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzcjq47xhgsw8en0wn8', 3, 1800000600.0004978, '[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxrmjjqb248b7qsfx4d', 4, 1800000600.0005054, '[{"type":"prises","siege":1,"nombre":2}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy4wfvd5vres9secgnj', 8, 1800000600.000517, '[{"type":"miser","siege":1,"carte":108}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy4wfvd5vres9secgnj', 11, 1800000600.0005226, '[{"type":"miser","siege":4,"carte":109},{"type":"miser","siege":2,"carte":105},{"type":"miser","siege":3,"carte":104}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy4wfvd5vres9secgnj', 12, 1800000600.0005283, '[{"type":"miser","siege":1,"carte":118}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyn0xzn4q6p5qeny9pj', 5, 1800000600.0005417, '[{"type":"pions","siege":1,"colonne":1},{"type":"pions","siege":2,"colonne":7}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyn0xzn4q6p5qeny9pj', 7, 1800000600.0005493, '[{"type":"pions","siege":1,"colonne":1},{"type":"pions","siege":2,"colonne":6}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzcjq47xhgsw8en0wn8', 4, 1800000600.0005531, '[{"type":"sonder","siege":1,"case":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qje0ef4gmkmwng44pms1', 1, 1800000600.0009632, '[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"71b8069c2c7cf04906287d70b9f4888c5d754c7452f2d00b8530e108f3fcf556"}]');
INSERT INTO public.evenements VALUES ('1k52x65qje5crnr27j4nqhjzyzc', 1, 1800000600.000969, '[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"8d9dbaa427326b501685806d7e62989731b73a4d74518ed4e9e378efebcc0469"}]');
INSERT INTO public.evenements VALUES ('1k52x65qje5crnr27j4nqhjzyzc', 4, 1800000600.0009766, '[{"type":"ajouter_joueur","siege":2,"nom":"ハル","bot":null,"empreinte":"e3e53e0a90d24b88d0ff49351c3fbed16406771723479c9fbe3d9fc88a4b67a1"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qje5crnr27j4nqhjzyzc', 7, 1800000600.0009918, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx55tef3p83axdkfmq3ca', 1, 1800000661.0014038, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qjm6zae61mbg44q7sdng', 3, 1800000600.0011578, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qjm6zae61mbg44q7sdng', 6, 1800000600.0011616, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE","BONNE_PLACE"],"bonne_place":2,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52x65qjrqttzakmbf9g84yk3r', 3, 1800000600.0013027, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qjrqttzakmbf9g84yk3r', 6, 1800000600.0013065, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52x7zx544287jx4wjesmkjdb7', 4, 1800000661.0013485, '[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"कुमल","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx544287jx4wjesmkjdb7', 7, 1800000661.001358, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx544287jx4wjesmkjdb7', 9, 1800000661.0013618, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx54z36kp9mgvk9h3q6rz', 4, 1800000661.0013752, '[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx54z36kp9mgvk9h3q6rz', 7, 1800000661.0013828, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx559twnv98mqhtyhfveh', 1, 1800000661.0013885, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx559twnv98mqhtyhfveh', 3, 1800000661.0013924, '[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x7zx55jkcttw37b7831eff7', 2, 1800000661.0013962, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"avide","bot":"avide","empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx55jkcttw37b7831eff7', 5, 1800000661.0014, '[{"type":"ajouter_joueur","siege":3,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"miser","siege":2,"carte":136}]');
INSERT INTO public.evenements VALUES ('1k52x7zx55tef3p83axdkfmq3ca', 3, 1800000661.0014095, '[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x7zx559twnv98mqhtyhfveh', 4, 1800000661.001421, '[{"type":"prises","siege":1,"nombre":3}]');
INSERT INTO public.evenements VALUES ('1k52x7zx559twnv98mqhtyhfveh', 5, 1800000661.0014267, '[{"type":"prises","siege":2,"nombre":3}]');
INSERT INTO public.evenements VALUES ('1k52x7zx559twnv98mqhtyhfveh', 7, 1800000661.0014324, '[{"type":"prises","siege":1,"nombre":1},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"fin","gagnants":[1],"perdants":[2]}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx55jkcttw37b7831eff7', 6, 1800000661.0014439, '[{"type":"miser","siege":1,"carte":103}]');
INSERT INTO public.evenements VALUES ('1k52x7zx55jkcttw37b7831eff7', 8, 1800000661.0014477, '[{"type":"abandon","siege":3,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"egalite","motif":"abandon","gagnants":[1,2],"perdants":[3]}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx55tef3p83axdkfmq3ca', 5, 1800000661.0014515, '[{"type":"renoncer","siege":1,"mot":"assez"},{"type":"partie_terminee","resultat":{"issue":"defaite","motif":"renonce","gagnants":[],"perdants":[1,2]}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx57kgh6q1vn6p3fzby23', 1, 1800000661.001461, '[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx57kgh6q1vn6p3fzby23', 4, 1800000661.0014668, '[{"type":"ajouter_joueur","siege":2,"nom":"Cleo","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx57kgh6q1vn6p3fzby23', 6, 1800000661.0014706, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx66vd7hym88ebpc9cahf', 1, 1800000661.0014744, '[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx57kgh6q1vn6p3fzby23', 7, 1800000661.0014744, '[{"type":"revanche","id":"1k52x7zx66vd7hym88ebpc9cahf"}]');
INSERT INTO public.evenements VALUES ('1k52x7zx66vd7hym88ebpc9cahf', 2, 1800000661.00148, '[{"type":"refus","siege":2}]');
INSERT INTO public.evenements VALUES ('1k52x7zx58a68s2077j947qapq9', 1, 1800000661.001484, '[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx58a68s2077j947qapq9', 4, 1800000661.0014877, '[{"type":"ajouter_joueur","siege":2,"nom":"Ben","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx58jh6016yk78k6eyqh3', 1, 1800000661.0014915, '[{"type":"ajouter_joueur","siege":1,"nom":"Ben","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx58pxb1skjc38p2n7wx8', 1, 1800000661.0014954, '[{"type":"ajouter_joueur","siege":1,"nom":"Cleo","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx58pxb1skjc38p2n7wx8', 2, 1800000661.0014992, '[{"type":"refus","siege":2}]');
INSERT INTO public.evenements VALUES ('1k52x7zx58a68s2077j947qapq9', 7, 1800000661.0015163, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5vwr0ebvzk5egd3qs0j', 1, 1800000661.0021095, '[{"type":"ajouter_joueur","siege":1,"nom":"Erased","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5w0ddtx9d7794wxrs4b', 1, 1800000661.0021133, '[{"type":"ajouter_joueur","siege":1,"nom":"Unlisted","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5w3ftshqgz9y3bm27e8', 3, 1800000661.0021172, '[{"type":"ajouter_joueur","siege":1,"nom":"Un","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Deux","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x8wgpstyp1bwt9bf9c5verq', 4, 1800000691.0021706, '[{"type":"ajouter_joueur","siege":1,"nom":"Loser","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Winner","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x8wgpstyp1bwt9bf9c5verq', 7, 1800000691.00218, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":3},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x8wgpstyp1bwt9bf9c5verq', 9, 1800000691.002184, '[{"type":"abandon","siege":1,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[2],"perdants":[1]}}]');
INSERT INTO public.evenements VALUES ('1k52x8wgpteys2h45kxd6hfx7ea', 3, 1800000691.0021896, '[{"type":"ajouter_joueur","siege":1,"nom":"Winner","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x8wgpteys2h45kxd6hfx7ea', 6, 1800000691.0021935, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52x8wgpteys2h45kxd6hfx7ea', 8, 1800000691.0021973, '[{"type":"nouveau_code","siege":1,"tour":2,"jetons":["VERT","BLANC","BLEU","VERT"],"indicateurs":["BONNE_PLACE","BONNE_PLACE","BONNE_PLACE","BONNE_PLACE"],"bonne_place":4,"bonne_couleur":0},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],"perdants":[]}}]');


--
-- Data for Name: fins; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fins VALUES ('1k52x7zx5w7zhhdbawy06ftwbyb', 2, 1, 1800000691.0021954, 2);


--
-- Data for Name: heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeats VALUES ('29d87c8ff326', 'mastermind', 1800000000);
INSERT INTO public.heartbeats VALUES ('29d87c8ff326', 'bataille', 1800000000);
INSERT INTO public.heartbeats VALUES ('3fba3c972b58', 'mastermind', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('3fba3c972b58', 'bataille', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('3fba3c972b58', 'allumettes', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('3fba3c972b58', 'encheres', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('3fba3c972b58', 'puissance4', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('3fba3c972b58', 'chasse', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('08b1c503903b', 'mastermind', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('08b1c503903b', 'bataille', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('b07951e77649', 'mastermind', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('b07951e77649', 'bataille', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('b07951e77649', 'allumettes', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('b07951e77649', 'encheres', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('b07951e77649', 'puissance4', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('b07951e77649', 'chasse', 1800000691.002);


--
-- Data for Name: liaisons; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.liaisons VALUES ('71f43e38fa8753e6f2ed5992a8be5564', '56a04fef80a40326c9c46962297a3857', 1800001261.002, '30067789f2ac3254a5302c775e31a5cf0ee4bb5e0c407598b2c4fc839664dd04', NULL);
INSERT INTO public.liaisons VALUES ('0e44840dbc522ab35e39d5984052e9e6', '3d65c75cb4b071d0edcd59597a4c48a6', 1800001261.002, '0c91b91581957d426d3f85b4a5be346ef54b28ddbb8057dedb63e6e4413d21d4', '372c5cd85364072472c0c8de141a3fa8');


--
-- Data for Name: manches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.manches VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 1, 1, '1k52x65qjg0gj3r6hjmarehfwmw', 2);
INSERT INTO public.manches VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 2, 1, '1k52x65qjgxghw4p26t4ypfc9qa', 1);
INSERT INTO public.manches VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 2, 2, '1k52x65qjh6e7me0enq8d0azqa1', 13);
INSERT INTO public.manches VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 1, 1, '1k52x65qjk2007b9b8y5tpdkc6z', 2);
INSERT INTO public.manches VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 2, 2, '1k52x65qjm6zae61mbg44q7sdng', NULL);
INSERT INTO public.manches VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 2, 1, '1k52x65qjkw1msmjef1jjnjg6pm', 1);
INSERT INTO public.manches VALUES ('1k52x65qjmhy4hbgte0wav9tafe', 1, 1, '1k52x65qjn4szznr78yz0kwnjq3', 2);
INSERT INTO public.manches VALUES ('1k52x65qjmhy4hbgte0wav9tafe', 2, 1, '1k52x65qjnv8w214f9s8ywfcyd3', 1);
INSERT INTO public.manches VALUES ('1k52x65qjmhy4hbgte0wav9tafe', 2, 2, '1k52x65qjp5sscbb6fp568113ew', 13);
INSERT INTO public.manches VALUES ('1k52x65qjq5n857sag801yrsaap', 1, 1, '1k52x65qjqpn4shgw2xtprqqc7y', 2);
INSERT INTO public.manches VALUES ('1k52x65qjq5n857sag801yrsaap', 2, 2, '1k52x65qjrqttzakmbf9g84yk3r', NULL);
INSERT INTO public.manches VALUES ('1k52x65qjq5n857sag801yrsaap', 2, 1, '1k52x65qjrdzrsf9mj5nhf2gefz', 1);
INSERT INTO public.manches VALUES ('2027-01-15', 1, 1, '1k52x65qjsapzy4kxacs39q2r6k', 1);
INSERT INTO public.manches VALUES ('1k52x7zx5w7zhhdbawy06ftwbyb', 2, 1, '1k52x8wgpteys2h45kxd6hfx7ea', NULL);


--
-- Data for Name: offers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.offers VALUES ('1k52x8wgpsfne5hkhhreezghs8f', 'mastermind classique 60', '1dc43595825a21c579bfd35774c2613a', '1dc43595825a21c579bfd35774c2613a', 'Loser', 'b07951e77649', '1k52x8wgpstyp1bwt9bf9c5verq');
INSERT INTO public.offers VALUES ('1k52x8wgptsbt3jz5x4fx118ey8', 'bataille classique 60', 'c772ffc26f2e58f8e3acf94da3b71213', 'c772ffc26f2e58f8e3acf94da3b71213', 'Joueur', 'b07951e77649', NULL);


--
-- Data for Name: outages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outages VALUES ('mastermind', 1800000000, 1800000600);
INSERT INTO public.outages VALUES ('allumettes', 1800000661.002, 1800000691.002);


--
-- Data for Name: participants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.participants VALUES ('1k52wm9h002r4tvkagkeckmjwet', '56a04fef80a40326c9c46962297a3857', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600000023, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h002r4tvkagkeckmjwet', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000023, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhgsjhngqvfk5e6x4v54', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000600000026, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhgwvxzz7w1dwkh5xkhk', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600000034, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhgwvxzz7w1dwkh5xkhk', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000034, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjgc5mbvv39jaq1fwcxf', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000600000110, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhh4k66sq79gwqgh9kvd', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'terminee', 4, '1k52x65qjgc5mbvv39jaq1fwcxf', NULL, 1800000600000110, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhh4k66sq79gwqgh9kvd', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000110, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkgem64jbf0p2k21enp', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL, 1800000600000114, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkm8hsszqfh0gdhz573', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL, 1800000600000122, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkm8hsszqfh0gdhz573', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL, 1800000600000122, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjk432zn199aah68jg5d', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL, 1800000600000188, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkwp5w1cav9st4pg4q6', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'terminee', 4, '1k52x65qjk432zn199aah68jg5d', NULL, 1800000600000188, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkwp5w1cav9st4pg4q6', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'terminee', 2, NULL, NULL, 1800000600000188, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhpgh0xsrn91b0b561ac', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL, 1800000600000213, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhpgh0xsrn91b0b561ac', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL, 1800000600000213, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600000236, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000236, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'en_cours', 8, NULL, NULL, 1800000600000236, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhqeyvh34mhhe48a1nxa', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000244, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhqtmmh177yw7pmtevg6', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL, 1800000600000251, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhr2fjn6mxd8rtgyvy61', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_attente', 4, NULL, NULL, 1800000600000263, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhr2fjn6mxd8rtgyvy61', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000600000263, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhr9gqmxjc0r2tan7ye0', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600000274, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhr9gqmxjc0r2tan7ye0', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000274, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhr9gqmxjc0r2tan7ye0', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'en_cours', 8, NULL, NULL, 1800000600000274, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhrm6hysymxcn6n6mj6c', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000360, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhrm6hysymxcn6n6mj6c', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000360, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhrm6hysymxcn6n6mj6c', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'terminee', 8, NULL, NULL, 1800000600000360, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhvay4t6ymek8h4fkxne', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL, 1800000600000368, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhvay4t6ymek8h4fkxne', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL, 1800000600000368, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjttp548y1h9fmwaczf0', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL, 1800000600000435, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhvjaptg0td1nhphsd0x', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'terminee', 4, '1k52x65qjttp548y1h9fmwaczf0', NULL, 1800000600000435, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhvjaptg0td1nhphsd0x', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'terminee', 2, NULL, NULL, 1800000600000435, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhxrmjjqb248b7qsfx4d', 'aa3ba62ce9e8f94854fc2280122d624c', 'allumettes', 'en_cours', 2, NULL, NULL, 1800000600000446, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhxrmjjqb248b7qsfx4d', '80f90e9a96708072aa09814a7c0fcd9d', 'allumettes', 'en_cours', 4, NULL, NULL, 1800000600000446, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhy0sa4s51ddh60dp2b9', 'aa3ba62ce9e8f94854fc2280122d624c', 'encheres', 'en_attente', 2, NULL, NULL, 1800000600000450, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhy4wfvd5vres9secgnj', 'aa3ba62ce9e8f94854fc2280122d624c', 'encheres', 'en_cours', 2, NULL, NULL, 1800000600000459, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhy4wfvd5vres9secgnj', '80f90e9a96708072aa09814a7c0fcd9d', 'encheres', 'en_cours', 16, NULL, NULL, 1800000600000459, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyn0xzn4q6p5qeny9pj', 'aa3ba62ce9e8f94854fc2280122d624c', 'puissance4', 'en_cours', 2, NULL, NULL, 1800000600000471, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzcjq47xhgsw8en0wn8', 'aa3ba62ce9e8f94854fc2280122d624c', 'chasse', 'en_cours', 2, NULL, NULL, 1800000600000497, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzcjq47xhgsw8en0wn8', '80f90e9a96708072aa09814a7c0fcd9d', 'chasse', 'en_cours', 4, NULL, NULL, 1800000600000497, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyevawtw961an7m9t8e', 'aa3ba62ce9e8f94854fc2280122d624c', 'encheres', 'terminee', 2, NULL, NULL, 1800000600000604, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyevawtw961an7m9t8e', '80f90e9a96708072aa09814a7c0fcd9d', 'encheres', 'terminee', 8, NULL, NULL, 1800000600000604, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhz639h62jgwz4zfhvy7', 'aa3ba62ce9e8f94854fc2280122d624c', 'puissance4', 'terminee', 2, NULL, NULL, 1800000600000726, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhz639h62jgwz4zfhvy7', '80f90e9a96708072aa09814a7c0fcd9d', 'puissance4', 'terminee', 4, NULL, NULL, 1800000600000726, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzm8vmn28y61z6rqgmx', 'aa3ba62ce9e8f94854fc2280122d624c', 'chasse', 'terminee', 2, NULL, NULL, 1800000600000745, NULL);
INSERT INTO public.participants VALUES ('1k52x65qj88ykbvzvpnac3cwb0j', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000789, NULL);
INSERT INTO public.participants VALUES ('1k52x65qj88ykbvzvpnac3cwb0j', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000789, NULL);
INSERT INTO public.participants VALUES ('1k52x65qj95p32pnpfsxkc4hrsg', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000818, NULL);
INSERT INTO public.participants VALUES ('1k52x65qj95p32pnpfsxkc4hrsg', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000818, NULL);
INSERT INTO public.participants VALUES ('1k52x65qja0d8qnsc933617h64k', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000845, NULL);
INSERT INTO public.participants VALUES ('1k52x65qja0d8qnsc933617h64k', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000845, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjatmbb6j1z128kytv1j', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000873, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjatmbb6j1z128kytv1j', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000873, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjbsp2bvgy7jxwy3mg45', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000902, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjbsp2bvgy7jxwy3mg45', 'a8e485dee6a54f7acd637b900ce2c412', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000902, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjcmkp8mc9w47q3vzk8j', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000929, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjcmkp8mc9w47q3vzk8j', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000929, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjdpa7wwq35c1wg2qy1p', '4a0ce0c6af27fd6d548c399b4686c4d8', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000957, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjdpa7wwq35c1wg2qy1p', 'bcb9eafecc7fad07188abc4c601dc59e', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000957, NULL);
INSERT INTO public.participants VALUES ('1k52x65qje0ef4gmkmwng44pms1', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000600000963, NULL);
INSERT INTO public.participants VALUES ('1k52x65qje5crnr27j4nqhjzyzc', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000976, NULL);
INSERT INTO public.participants VALUES ('1k52x65qje5crnr27j4nqhjzyzc', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600000976, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjeb0t8vs873ghhkvza9', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000988, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjeb0t8vs873ghhkvza9', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000988, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjf27s3dcfy1t6snaztz', '66d758ec8ff4c536dd2876af7e2faef6', 'bataille', 'terminee', 2, NULL, NULL, 1800000600000999, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjg0gj3r6hjmarehfwmw', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001032, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjgxghw4p26t4ypfc9qa', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001056, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjh6e7me0enq8d0azqa1', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001093, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjk2007b9b8y5tpdkc6z', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001129, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjkw1msmjef1jjnjg6pm', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001152, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjm6zae61mbg44q7sdng', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600001157, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjn4szznr78yz0kwnjq3', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001196, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjnv8w214f9s8ywfcyd3', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001215, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjp5sscbb6fp568113ew', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001247, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjqpn4shgw2xtprqqc7y', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001278, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjrdzrsf9mj5nhf2gefz', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001297, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjrqttzakmbf9g84yk3r', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600001302, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjsapzy4kxacs39q2r6k', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001327, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx544287jx4wjesmkjdb7', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 2, NULL, NULL, 1800000661001361, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx544287jx4wjesmkjdb7', 'bcb9eafecc7fad07188abc4c601dc59e', 'mastermind', 'terminee', 4, NULL, NULL, 1800000661001361, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx54z36kp9mgvk9h3q6rz', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_cours', 4, NULL, 'mastermind classique 60', 1800000661001382, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx54z36kp9mgvk9h3q6rz', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000661001382, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx559twnv98mqhtyhfveh', 'aa3ba62ce9e8f94854fc2280122d624c', 'allumettes', 'terminee', 2, NULL, NULL, 1800000661001432, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx559twnv98mqhtyhfveh', '80f90e9a96708072aa09814a7c0fcd9d', 'allumettes', 'terminee', 4, NULL, NULL, 1800000661001432, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx55jkcttw37b7831eff7', 'aa3ba62ce9e8f94854fc2280122d624c', 'encheres', 'terminee', 2, NULL, NULL, 1800000661001447, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx55jkcttw37b7831eff7', '80f90e9a96708072aa09814a7c0fcd9d', 'encheres', 'terminee', 8, NULL, NULL, 1800000661001447, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx55tef3p83axdkfmq3ca', 'aa3ba62ce9e8f94854fc2280122d624c', 'chasse', 'terminee', 2, NULL, NULL, 1800000661001451, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx55tef3p83axdkfmq3ca', '80f90e9a96708072aa09814a7c0fcd9d', 'chasse', 'terminee', 4, NULL, NULL, 1800000661001451, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx66vd7hym88ebpc9cahf', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000661001480, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx57kgh6q1vn6p3fzby23', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'terminee', 2, NULL, NULL, 1800000661001478, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx57kgh6q1vn6p3fzby23', '3c0fa7905173ed0c3e983807f6672903', 'mastermind', 'terminee', 4, NULL, NULL, 1800000661001478, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx58a68s2077j947qapq9', '56a04fef80a40326c9c46962297a3857', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000661001487, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx58a68s2077j947qapq9', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000661001487, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx58jh6016yk78k6eyqh3', '56a04fef80a40326c9c46962297a3857', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000661001491, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx58jh6016yk78k6eyqh3', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'invitation', 0, NULL, NULL, 1800000661001491, '12caef4a8191a542c92d');
INSERT INTO public.participants VALUES ('1k52x7zx58pxb1skjc38p2n7wx8', '56a04fef80a40326c9c46962297a3857', 'bataille', 'refus', 0, NULL, NULL, 1800000661001499, '12ca1e3f67a9fddb5efd');
INSERT INTO public.participants VALUES ('1k52x7zx58pxb1skjc38p2n7wx8', '3c0fa7905173ed0c3e983807f6672903', 'bataille', 'en_attente', 2, NULL, NULL, 1800000661001499, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5vwr0ebvzk5egd3qs0j', '294ccbd7e362ad049e38e8fee7d3a484', 'allumettes', 'en_attente', 2, NULL, NULL, 1800000661002109, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5w0ddtx9d7794wxrs4b', 'a53443f4baf36caddafb00bad57cdbc6', 'allumettes', 'en_attente', 2, NULL, NULL, 1800000661002113, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5w3ftshqgz9y3bm27e8', '609c3e6ee780445ab0c321e13bc50dac', 'allumettes', 'en_cours', 6, NULL, NULL, 1800000661002117, NULL);
INSERT INTO public.participants VALUES ('1k52x8wgpstyp1bwt9bf9c5verq', '1dc43595825a21c579bfd35774c2613a', 'mastermind', 'terminee', 2, NULL, NULL, 1800000691002184, NULL);
INSERT INTO public.participants VALUES ('1k52x8wgpstyp1bwt9bf9c5verq', '609c3e6ee780445ab0c321e13bc50dac', 'mastermind', 'terminee', 4, NULL, NULL, 1800000691002184, NULL);
INSERT INTO public.participants VALUES ('1k52x8wgpteys2h45kxd6hfx7ea', '609c3e6ee780445ab0c321e13bc50dac', 'mastermind', 'terminee', 2, NULL, NULL, 1800000691002197, NULL);


--
-- Data for Name: parties; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.parties VALUES ('1k52wm9h002r4tvkagkeckmjwet', 'mastermind', 'en_cours', false, 5, 1, 1800000900, 1800000600.000023, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Ben","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":300,"date_creation":"2027-01-15T08:00:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000000.000002,"delai":300,"version":5,"echeance":1800000900.0,"wound":1800000600.0,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"56a04fef80a40326c9c46962297a3857"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"e674fd5120391a2a8bd737d5ec1e28b242a79d2a2260b6ca74ef8d08141ac357","statut":"en_cours","sieges":[[1,"Ana",null,false],[2,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["5353","2331"],"brouillon":"","plans":[]}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhgsjhngqvfk5e6x4v54', 'mastermind', 'en_attente', true, 1, 0, NULL, 1800000600.0000267, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0000248,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"e996545cff99f430bd48ac0474ba07caca3cb632f55bfc1f85e2a1aa89886176","statut":"en_attente","sieges":[[1,"Alice",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, 1800004200.0000267);
INSERT INTO public.parties VALUES ('1k52x65qhgwvxzz7w1dwkh5xkhk', 'mastermind', 'en_cours', true, 8, 1, 1800004200, 1800000600.0001984, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0000286,"publique":true,"delai":3600,"version":8,"echeance":1800004200.0,"wound":1800000600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"7e5bc766c96439b20ec5311fb3b3cb772d63a17c83959bd8010f1c0cbd4e2315","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3342 1122:10","4512"],"brouillon":"1","plans":[]}}}', 'classique', 4, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhh4k66sq79gwqgh9kvd', 'mastermind', 'terminee', true, 16, 2, NULL, 1800000600.0001106, 'zeLudQOgfo1W8kBotUfmHV1IWNU75SZTHDiWFFXlxY2Sua2Coa2gaYmBhZQiKoyiUSFIyzDY1qjAzLcxKTzbNTSorM7bMSiw0TCtPrkhTqgUARoOVUg==', 'zeLudQOgftZZNTgMxDIWvMuoBkH8SJ5klxwB1EXsSRBGqupl2w4E4Ry9GppVggIFWSKxiR1H0ZOl9z3/zVxFLlERR8oDgnM9M2VGB1uTMecl/kwoQgJvpZGkj/bqBvHsRZa5zhU+eDuJ3mwfzzzqOnDZ5h3Vvh7patu0V+iZb12ihKJBVSpUrq1htEE05mhiatCRpoB4fzzF3+fl6kRL0X5T4FRLOfMqlBIUqqkMMAzuJhpE1xRTBggvmZLDqiZSqYg6BOBWuwQTSNZC52x5f50Q5M+Z2q58uPwgzA//9JbzQz3wR8dw5QeoROsfke6AmjYml806otV2rsQf+hqLTT6cIb+ny8gYW8uwO', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjgc5mbvv39jaq1fwcxf', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000600.0001106, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Bob","refus":false}]}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001106,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhh4k66sq79gwqgh9kvd","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Zoé","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Bob","refus":false,"defi":null}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"e726e6b49e8afbe19440a450d21d091730af0fa2044ca42cf7835a343e3ebc64","statut":"en_attente","sieges":[[1,"Zoé",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhkgem64jbf0p2k21enp', 'bataille', 'en_attente', true, 1, 0, NULL, 1800000600.0001144, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001125,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"9648f44fb72784d3fabbaf8787508532e96068032f795366b0f96325c0a0eed1","statut":"en_attente","sieges":[[1,"Alice",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, 1800004200.0001144);
INSERT INTO public.parties VALUES ('1k52x65qhkm8hsszqfh0gdhz573', 'bataille', 'en_cours', true, 5, 2, 1800004200, 1800000600.000206, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001163,"publique":true,"delai":3600,"version":5,"echeance":1800004200.0,"wound":1800000600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"df0b1bfedb9bfcf0990a74369659c879d9870a2f22cba9c1565713885a089337","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["3H 9S 5D 4C 3S 5H KD 10H JS 8S 3D 9C KH 10S JC 3C 2D 6S AC AD AS QD 4H QS 8C",""],["AH 2H KS QC 10D 4S 8H 4D 5C KC 8D 6H 6C QH 7H 7D 2C 6D JH 7S 9D 7C 5S JD 9H 10C 2S",""]],"prets":[0,0],"repere":[1,"395435dab839dab326eeec4c8/e2dca4845d866c7726b7975b9a2"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["2S"],["10C"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}', 'classique', 6, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjk432zn199aah68jg5d', 'bataille', 'en_attente', false, 1, 0, NULL, 1800000600.0001888, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Bob","refus":false}]}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001888,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhkwp5w1cav9st4pg4q6","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Zoé","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Bob","refus":false,"defi":null}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"3022f4c3847a4d1e4d386486cf20cd51f6ff008f62640927283964ce8d2b9711","statut":"en_attente","sieges":[[1,"Zoé",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhkwp5w1cav9st4pg4q6', 'bataille', 'terminee', true, 9, 3, NULL, 1800000600.0001888, 'zeLudQOgfwx8v1KwVjQlETFT+4ZWURY5TfhLl8ZOanphDVHEFKqBQoofc2DEy1zUw1DU0DTGwsDIExVIUSjQpGWabGlWYmRZmZZsYG1XlGVpaJiZmmFlkpZumKNUCAGpKlNs=', 'zeLudQOgfrVbNbtwgEH6VUc5VAgMMzHELB7R7WvlWKQfAuO1GStRLVbXKA/U58mIZd9vESVe7URLJxgbB/Hg83/cdZ8zD3dWpMTJVTWXUylpXDBaLXcmkFFMOdd8cgyKlzuWhUWr6XH48NCIvYzzTVw5/kPu2u7IGf15r5lK+UNh9dnvS/b9lXxDd3NJTaL5XhW1CnsxkKrVJAJRLaNR0I2ERAenvX/cUd3r75WsQ4j1Vh1lCBPrSuDmhRcWqGJbJxFq+h9JajRw60pyJGafQi1XVke6OLXduVJpyL4GYTzd3v5d4skeYjzf1yeIjvixg/w+6X57SResIWiWwCXyWtwHWAzi5IlAEOwAPgBkwwiqCHyBkMBFMAkxAA2wjcJJjGVYZKMEmgcv/pNY6QRDLEcIAGxnFhuzIsJ1PiBExLksyZrAZNuJUgoiwzuATbAcw4ldciOH8XLUh+w9yL5XbjFG1WF+qc2QZsftgjJSAS6cLV4MNY+hjk0J1tqPz1TeD8091XO79+gvFZinwZjknGUqub1R1koYTCr69vQftwDit', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhpgh0xsrn91b0b561ac', 'bataille', 'en_cours', false, 4, 1, NULL, 1800000600.0002174, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000208,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"8b88f291355f5b853611eb03d835246573e5128eead3a97bdd6adadbb5e1e262","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["10C 3H 6D AH 5D 7S 2D 6C JD 5S 2S 4H 4C 3S AS 9D 8H 8S QD 9S JS QH KS 4D JC KC",""],["JH 10H KH 3D 10D 10S 5H QS AC 7D 5C 8D 3C 8C QC 4S 6H 7C 2H 9C 7H 2C 6S AD KD 9H",""]],"prets":[1,0],"repere":[0,"a36e5726b52443e988c9bcd4bd/bad3aa5ce75838c46729726ed9"],"periode":null,"dernier_pli":null}}}', 'classique', 4, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhpve8ce0pp9bqymz5zb', 'mastermind', 'en_cours', false, 10, 1, NULL, 1800000600.0002365, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":true,"profil":null},{"siege":3,"nom":"Carol","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002193,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"ba25c878e5950a3bb768fd85a22413471b267a7cac59be1a11ee04f6586218d6","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,true],[3,"Carol",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":2,"plateaux":["4533 1122:00","1232","3651"],"brouillon":"","plans":[]}}}', 'classique', 8, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhqeyvh34mhhe48a1nxa', 'mastermind', 'en_cours', false, 10, 2, NULL, 1800000600.000248, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"knuth","bot":"knuth","abandon":false,"profil":null}],"resultat":null,"entrainement":true,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002384,"entrainement":true,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"94442924b7bb8d0179f165e4aa48d49a537d671b74dfe1e2624089408b3abcf4","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"knuth","knuth",false]],"fin":null,"state":{"secrets":["3456","6543"],"tour":2,"courant":0,"plateaux":["3456 1122:00","6543 1122:00"],"brouillon":"","plans":[[2,"1122 3345"]]}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhqtmmh177yw7pmtevg6', 'bataille', 'en_cours', false, 4, 2, NULL, 1800000600.0002556, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"auto","bot":"auto","abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002499,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"8ac4117e8ebcd083323cf4399309aa86d8e0f7371b487129cf50b33f5251f5c5","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"auto","auto",false]],"fin":null,"state":{"donne":[],"mains":[["7D AH 10D 3S 5C KS KD 4S 3H 2S 8H 9H 8C AD QS 3D 3C 5H 2C 8D 7C 2H 7H 4C 10C AS KC",""],["4D 9S 6S AC QC 6D 8S 7S 2D 6C 6H JD JH 4H 5D JS QD 9D 5S 10S KH 9C JC 10H QH",""]],"prets":[0,0],"repere":[1,"7ea35dd432898ec335287274aed/496ec687266bb45bc95ad9bac"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["AS"],["KC"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhr2fjn6mxd8rtgyvy61', 'mastermind', 'en_attente', false, 2, 0, NULL, 1800000600.0002632, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002575,"version":2,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"9796d1fed8cfdb1bb330aa4e0b76f6c861f5cba1e37fb2b23e03e8d0879d8bd1","statut":"en_attente","sieges":[[1,"Lou",null,false],[2,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, 1800004200.0002632);
INSERT INTO public.parties VALUES ('1k52x65qhr9gqmxjc0r2tan7ye0', 'mastermind', 'en_cours', false, 5, 1, NULL, 1800000600.0002747, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":null},{"siege":3,"nom":"ハル","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002651,"version":5,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"a976e8b6d2b8dfb526e7693612bd95da044f912cd884f35713ac10b2db798ed6","statut":"en_cours","sieges":[[1,"Lou",null,false],[2,"Léa",null,false],[3,"ハル",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["2262","3214","2634"],"brouillon":"","plans":[]}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhrm6hysymxcn6n6mj6c', 'mastermind', 'terminee', false, 22, 2, NULL, 1800000600.0003605, 'zeLudQOgfIz5ejEmKF1KjxSe/lLKY8Tm8MpEsE4xhJjxu7n/cvJryGCa/wNMxJjeGjcx1DQx1DU1DDCysDEExHYUZ1QAzEqX7', 'zeLudQOgfnZXNUQQhEEZTmQis/gcmhs3AU8PA1ZNHTxuAcViGYSibiD27B2d11dETxUdXAQXv9f/46tYKFatoviCIqDO5UIeYuLPf4m89BRjAXQyUzDbsEd2mb8c2K50jt9QrUBtUBg+u1ka4sHhu1rBZlHGUgZNWl8W4jSKLZLGq2FImZqCRvoGc9kPOf/q6PzKeWLt5y2Ppi4BitVRH0ma96DKoVWNwU0R0iKiXZLFea/ZMSdX3OOLw8Lj1wcUQh7cX/5TGtU7H59Px9Sr/EMfG5/e/WYM22qBrbRgLTWJIAfVEbBjj+sLGNKlYxDgpk8ywxmhkkzDpjDBh1MyEX8Rz3uDcsKOXPL0Dy2Dh0Q==', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhvay4t6ymek8h4fkxne', 'bataille', 'en_cours', false, 3, 1, NULL, 1800000600.000368, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"ハル","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0003624,"version":3,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"3654af17a2f3fbc2d552de21fc362f8d6fe67da84494eafea006774a3d8fc9b6","statut":"en_cours","sieges":[[1,"ハル",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["4S 2S KD 4H 5C 6S 2C QS 9C JC 6C 3H 8D 7D 4C 4D 10C 7C 3C 2D 10H JH 9H 6H 7S AD",""],["KH KC 5S JD 10S 3D KS 5D QC QD JS 9S 6D 8H 10D 3S 8C 7H 5H QH 8S AS 2H AH 9D AC",""]],"prets":[0,0],"repere":[0,"42d4562c9b638744a732ab967e/dd5ba3d5ccb968a3875c8e2e9e"],"periode":null,"dernier_pli":null}}}', 'classique', 6, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhvjaptg0td1nhphsd0x', 'bataille', 'terminee', false, 9, 3, NULL, 1800000600.0004349, 'zeLudQOgfwx8v1KwVjQlEjE9+KWVx43N4ZSLl8ZOanphDVHEFKqBQoofc2DEy1zUw1DU0DTGwsDIExVIUSjQpGWabGlWYmRZmlZQUmJpYVBpmWKbllicmV6UZKNUCAEkpla0=', 'zeLudQOgfrVbLalwxDP0VkXVobcnP5eC7MDPZDHedhfwiTQhJIH2TD+p39MeqyYPcliEzhC4uRvaxJOSro/P2xNzfXd3ViNEV7bhpZYxlQjbYlRjMxPu6b5eDckp9kIX8ou/iMqUTfWXxm7N3l/f3t9aE7/oijuuvXH8MdbK/Q49IZtfBI1Tfi8I6MA4aVFwdwpeRQ3VVVydDQzj5y6eniXYYfv4eQvifIoOWjKBD4NqoSYm7Jqu4D+MRNUkx6vBtVCytV3QclNgOFUblLZtW2JhRjmGUs5vPS/Z44pOz37/4r91XOlmw/COZnx+SQTQDJVglcBm2E+AMLoGdYZ1AqwwxwWaCMENI4BPQBNsEIYPNgAnMDjTDNsN6ApNfJNVK/AhkgpU4mGAtPuVYcBJL9neXxJ5kkbDieoKNADNsJGwGP0OcAeX2DF6OJHD+V6Rh9KfyLYWa1MUTyY+JzhaOLQRPNVg0XIv52DraHoszleQB2IUWW/ERuz+k7n4+My8t9Zx/FnHpLRGHR4g4e4peJu7Dwx8CYDO9', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjttp548y1h9fmwaczf0', 'bataille', 'en_attente', false, 1, 0, NULL, 1800000600.0004349, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Léa","refus":false}]}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0004349,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhvjaptg0td1nhphsd0x","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Lou","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Léa","refus":false,"defi":null}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"9f9449d956f5949b9790f38a4c49f9241773c15d363fcdbd91aae18b18c885be","statut":"en_attente","sieges":[[1,"Lou",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhxrmjjqb248b7qsfx4d', 'allumettes', 'en_cours', false, 4, 2, NULL, 1800000600.0005054, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxnghcx9908vb3r6m1f"},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxqrppxadd4czrwrp85"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004406,"version":4,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxnghcx9908vb3r6m1f","2":"1k52x65qhxqrppxadd4czrwrp85"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"6f1c886a965a3d2ff1951e8c7ba059c135b6f948397aee8d1c630d5f95131fcd","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":null,"state":{"attendus":[2],"tour":2,"coups":1,"jeu":{"reste":5}}}}', 'classique', 4, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhy0sa4s51ddh60dp2b9', 'encheres', 'en_attente', true, 1, 0, NULL, 1800000600.0004501, '{"regles":{"nom":"classique","nb_sieges":2},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxnghcx9908vb3r6m1f"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004482,"publique":true,"version":1,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c"},"profils":{"1":"1k52x65qhxnghcx9908vb3r6m1f"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":2},"graine":"efea2ad91ef2b7b6fb26fd3ad64142e77fe7427637430a9551e35a499c65b3f8","statut":"en_attente","sieges":[[1,"Inès",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{}}}}', 'classique', 0, 1800004200.0004501);
INSERT INTO public.parties VALUES ('1k52x65qhy4wfvd5vres9secgnj', 'encheres', 'en_cours', false, 12, 2, NULL, 1800000600.0005283, '{"regles":{"nom":"classique","nb_sieges":4},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxnghcx9908vb3r6m1f"},{"siege":2,"nom":"avide","bot":"avide","abandon":false,"profil":null},{"siege":3,"nom":"avide 2","bot":"avide","abandon":false,"profil":null},{"siege":4,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxqrppxadd4czrwrp85"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000452,"version":12,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","4":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxnghcx9908vb3r6m1f","4":"1k52x65qhxqrppxadd4czrwrp85"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":4},"graine":"87b8d6c1f7a12437ceb34430ae0cdf277d3f796742ae779882aac38664ebcae0","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"avide","avide",false],[3,"avide 2","avide",false],[4,"Omar",null,false]],"fin":null,"state":{"attendus":[4],"tour":2,"coups":7,"jeu":{"lots":[1,3,2],"mains":{"1":[123,129],"2":[122,125],"3":[114,116],"4":[111,124,131]},"mises":{"2":105,"3":104,"1":118},"dernieres_mises":{"2":130,"3":120,"1":108,"4":109},"points":{"1":0,"2":4,"3":0,"4":0}}}}}', 'classique', 16, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhyn0xzn4q6p5qeny9pj', 'puissance4', 'en_cours', false, 7, 5, NULL, 1800000600.0005493, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxnghcx9908vb3r6m1f"},{"siege":2,"nom":"prudent","bot":"prudent","abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"puissance4","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004692,"version":7,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c"},"profils":{"1":"1k52x65qhxnghcx9908vb3r6m1f"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"11b5aa645cda5bc414baa6de635d6c3da1bea132db67779e7c6071e6fdd3c619","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"prudent","prudent",false]],"fin":null,"state":{"attendus":[1],"tour":5,"coups":4,"jeu":{"colonnes":[[1,1],[],[],[],[],[2],[2]]}}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhyevawtw961an7m9t8e', 'encheres', 'terminee', false, 17, 4, NULL, 1800000600.0006046, 'zeLudQOgfIxgvsFRlTCBcPfMOrygmLniUDLNNjSrMTAszKvLSM5IrLC0NLMqSjIvMcg3TlLCFemJZJrhEBpsN5xEZd8YwU/xzE4tIdmBhUUFBRWJKiklyVVF5UYGFqRIJEZsGLmWRItQIvYwzJjdKjcx1DQx1DU1DDCysDEFRG4UZtwBvwJ0U', 'zeLudQOgfnVZLTsMwEL1L1wjZHmfsOQLHGP9oBW3TpJQI1PtwDy6G7TS0EVlUZPOUzCf22O/NLPArFnNX+9Yyu5jBMSofKdpE2jY6eaWskEoFVNovsa+sQaAQjxk0SrxhnjTL3LvjN5DdrEgkIjGhEVYYxSzISs3Gi+QDhdX5zwwjXxo1YHNYD7vntR+IhD056HAr0yXp1ePQte3AIWj/0b13rW3+rQUTP+GWy+ASkosMeW/IKWmODr3RyVinQdtAGEy0DQVgMIDOc2piLiAq9onNPVrwtPv+6m+ZP2oBnza1z11wskDuV1vuZv5XkSiQo2fiwMdj3IW3mTroKg9tPzK0XqzP1et+kpDL8FOPo7yrEaBALs9209dCnn/nmzxyTB+Lc74DDyVWAtUoqaicyn5TmVLTQs2qqxnO5fkBjGjjTA==', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhzcjq47xhgsw8en0wn8', 'chasse', 'en_cours', false, 4, 2, NULL, 1800000600.0005531, '{"regles":{"nom":"classique","terrain":"foret","sondes":true},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxnghcx9908vb3r6m1f"},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxqrppxadd4czrwrp85"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"chasse","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000492,"version":4,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxnghcx9908vb3r6m1f","2":"1k52x65qhxqrppxadd4czrwrp85"}},"partie":{"format":1,"regles":{"nom":"classique","terrain":"foret","sondes":true},"graine":"566d2d4ffe378ea247838cb458c2d6ab96c00d61db9b7676f383e4bcb8643fae","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":null,"state":{"attendus":[2],"tour":2,"coups":1,"jeu":{"tresor":{"metal":"argent","case":4},"trous":[],"butin":null,"distances":{"1":1.5}}}}}', 'classique', 4, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhz639h62jgwz4zfhvy7', 'puissance4', 'terminee', false, 23, 19, NULL, 1800000600.0007267, 'zeLudQOgfwxcvBELSM+/wimLiAkTJMNvUqMLMtDCjIi89I7nC0tLAoizJuMgs1zBNCVs4++cmFpFsdGFRQUFFYkqKSXJVUXlRgYWpEgmRkJiTmQ4NVYriwMwAWwwYmesaGOoamoYYWFgZgmIiCiMqdFCbUbUASPiILQ==', 'zeLudQOgflVZbbgIxDLwK4htVjvPAPkK/egZvEkNVoMsCZVWJ+/QevVizsAK2INRKsfKQ41iWZzJ38FXvSq7FJ7shvm4Q1cWFAPBUJkfBnfMIcAUstJPx/n1X0Dq8Yu4jTsRWEjBmzqTsyDuNiAQGMQV0sUckgTJkFg5TIJiiCDAZJ9MIGhOn8eFGuZg3j23w63m7ms1jywz0UdkmLI32QS8e66auW0nJxc9m39Tkj/FOaudSn9G5h0ehq+1jHfR/CrkGfTKkpJZNKYR651gzUoxZjCW0EFXUlmqYLEQ+GJXKE7viX2nyiPAX0nhefX9triniRBovS2kGpxfOkMXrrO/F35Qh221epd2AMwwfWaPenJbHfutk4aL7sfoscNJbefzhrlg/ykdxOPwAbi3YvA==', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhzm8vmn28y61z6rqgmx', 'chasse', 'terminee', false, 8, 4, NULL, 1800000600.0007458, 'zeLudQOgfwx8vwNQFsgxcn4AqQmCKyM9LAakGW0wgqD3zDq8oJi7ElAyzTY0qzEwLMyry0jOSKywtDSzKkoyLzHIN05SwRURJakkpzGgYh0rRgS0mjNAKJ3Jjwshc18BQ19A0xMDCyhAUI1GYUQIA0a+F9w==', 'zeLudQOgfnZZLbgMhDIbv0nVUmeeY3qBnyAps6FRVZtqEiWaT+/QevViB9DFRJ2pVNkYIgWX+z/wrfFFfm8RVtrxXwVtJ0UVMTqPRiaREEFKylZrW2KsZgAW4LUE71y24w3Xwfr3l9MOZiCcjZ2te+nl46Gl2DvAY1N7uRPofv4WtWur2m1YbUHgYB667W9mXSBoOhAqE0wmRTEwdIHVCA6cQWAVhlTQsGEzw2CkNiVIQ5DEyF8+R/oL0/fD2elgCfEY6xzzdfIbz+jfTXzjLC5x9znHg6YJn3YB+PrRZU0Jp9EXBYxPALmZfrd64b2ap6ONOlQLU8z/yg5ZOkexWlda92eqNarZiyjWVqyfwYzUS1N7gVMc7JkXOLA==', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qj88ykbvzvpnac3cwb0j', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0007896, 'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWphlnmyYYp5XnGFialKVVlxomm2ghC3SHjf3P25ejcNw5EYOitnAYqvIqMy4IivPoKAqK60sQ4mEKEU03SiITjMDbJFpZK5rYKhraBpiYGFlCIpUPQMDQ2AMR2FErg5qw6wWAGbqo+w=', 'zeLudQOgfxZZNagMxDIWvErIuRZItadwz9Apd+JcwgbRpaBoCWeUAPUfpMXqUXKSeZJikJP1bdWUw0kMYv0/vD/46c1SnCwJwXQ9VMcMcAifGclfj5/unKva5Ay8bjoKSic5hJi+JJHlwtpHQmCgGXOkNmU326j2zTSohFc2hpCyRyJscQcabs+CCU6aV8LzViElni4lluy6LOU+hFz1WVGQ90tKs2hk8rNuynOz1DmHn+Dyj4QuPpNP4JgbdXeQH/Q8/yLuEvuHobZJAMXCEHMn6wgEDo9GggZpagIUR1DXsnFfDqAS2yG/4c/v+6k9hc8DPbvuy2771991YJ/gZ0u7P6MGv2WOZeYRk7A1gnUnY0hmO9h37NV43zOYD5y7wxg==', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qj95p32pnpfsxkc4hrsg', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0008183, 'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWphlnmyYYp5XnGFialKVVlxomm2ghC3SHjf3P25ejcNw5EYOitnAYqvIqMy4IivPoKAqK60sQ4mEKEU03SiITjMDbJFpZK5rYKhraBpiYGFlCIpUPQMDQ2AMR2FErg5qw6wWAGbqo+w=', 'zeLudQOgfxZZNasMwEIWvYrIuZWYkjTQ9Q6/QhWRJBAfSpqFpCGSVA/QcpcfoUXKRyo5xXJz+rboSCM1jkPS+eX/w18RRrS4wwHVZHJihDYaRr+Rq9nz/VLQ+F+Blv1GwpGoRTOQ5EkcPoh0Hp2pWILn3Y1LJW++N0dFyiNmmkGPimsirVAPP9pPcggtDWzarxtYY7XI910bv8nplFtCLnk8UYj3SRm2bJTzsmryZd3qnrHO+nWr4wRW3Gt+koLuL+KD/wUdg8qBEtBgbVdY2oXfiIHnK7MRzyBQYrVXaiOaEqryZoEP2obYgv8HP7furH7PmRJ/j4eV4eOv327ZG9BnC7s/kwa/Ro5mpQlL6Bqj0xMbghEZdRTfFy4DZfwBYUe+7', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qja0d8qnsc933617h64k', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.000845, 'zeLudQOgfGzTx8ri5/3HzauLCV8kw29Sowsy0MMscWLgUGZUZV2TlGRRUZaWVZShhizafwysTcRiN3MhBMTnZMMU8rzjDxNSkKq240DTbQImEKEU03SiITjMDbJFpZK5rYKhraBpiYGFlCIpUPQMDQ2AMR2FErg5qw6wWACzKo+w=', 'zeLudQOgfxZZNagMxDIWvErIuRZItedwz9ApdyH+ECaRNQ9MQyCoH6DlKj9Gj5CL1JGEyJenfqiuDsR5G9vv0/uCvM0d1uiAA13VpDEp/D4GBsfzV+Pn+qYp9rsDLhssmq1NltslJSMXlUFKWSKQmR5CjISk4MtF7zKSSSJKCt42ExkQx4Mt4cxZccMq0Ep63rgLpkZZm1c7gYd2W5eQoejoRMbnZYmLZrstizlPY6x3Czqk9o/4Lj6Rr7Tcx6O4iP+h/+CHECaNFa4smZVs8ZFZOPoBogAyYgghmzw6y1qmCPmKTWThp7Xb+DX9225fd9m2ImwOAbt9f9bjbXWuAnz7t/owe/Jo9KMIjJGNvsHsSsoRnONpX7Md4nTCbD0qD8fw=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjatmbb6j1z128kytv1j', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0008736, 'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWphlnmyYYp5XnGFialKVVlxomm2ghC3SHjetedy0HofhyI0cFLPT8worklIzjCvM0g2L0jPKSpRIiFJE042C6DQzwBaZRua6Boa6hqYhBhZWhqBI1TMwMATGcBRG5OqgNsxqAYhbpAs=', 'zeLudQOgfxZZdSgMxFIW3MvRZ5P4kN4lrcAs+JJNkBguVsVWL0JfuRhBchEvpRsy0Qzsy9e/Jp0DIPVySnO+eP/hr4qheFwTgsixWWz72ITAylruYPd09FLHPFXjecBQMce0cJvISSaIHp6wEy7UwuDwY0oXAOYhyiVFjSiYHBTFnDVqhuDjbTIILzjWtRXe3psZoFstWafWcl52ewyB6OtEsunVILa+lwfumfVzt9Q5h53Q91fELV9JrfBODbs7yg/6HHznoVLMuD6HYs8JQ8pwExQlNuW5ESdFbthqBPOokdZRgnEVlPSgfzG/4c/3+4sewOeBnt33dbd+G/b6tEX6Oafdn9ODX7CEhrJBYXQGVnpCQJzjaV+zHeJkwmw8qT/A6', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjbsp2bvgy7jxwy3mg45', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0009022, 'zeLudQOgfGzTxEgDKXTiCF7khAlRqmG1qVGFmWphlXpyXm5doZmkMtNKkPLsq0UgJW6T5HF6ZSFzEIRmdbJhinlecYWJqUpVWXGiabaBEQowiWm5IsWmEVsARik0zA2xxaWSua2Coa2gaYmBhZQiKUz0DA0NgBEdhxK0OarusFgDBkqF9', 'zeLudQOgfxZZLTgMxDIavUnWNUBw7jsMZWHABFnl4hBgxqBpVRZV6IM7BxchMy3TQlNeKbLKJncTy//n/g74WihryGjbmum5S1/QONjNhhav17nlbk32OgMuCi6IkrqhydNT4mAujT8GYrDYT2JMgbfIWcwigNnKxXKIJJJwEM6MJzfqwMC7QOvvCbvPo++6pixywNhDt2n38SHo+kaH4rn8gR/um37jWjPmOZudcntXUwiseSvuNDbq/yA/7P/xAZbQakgZx6Cn4kCUqxQazUylGEqqqsOUEEimkphQSEhTArD7+hj93w2dPtBnuP+Ln9u01zhE0o89kdmub/0Ae+Bo97ABWYJFuDNQnEQAsaDRGjFO8DpjDO2Qq7lc=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjcmkp8mc9w47q3vzk8j', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0009289, 'zeLudQOgfGzTx8rhpzeOm9TjCF7klAlRrmG1qVGFmWphlnp5XWJGUmmFcYZZuWJSeUVaihC3WHjf3P25eTVzcIRkOLLiKjMqMK7LyDAqqstLKMpRIiFRE4w0pQo3QyjhCEWpmgC06jcx1DQx1DU1DDCysDEHRqmdgYAiM4yiM6NVBbZrVAgCr76bg', 'zeLudQOgfxZZNTsMwEIWvUnWN0NjjmYm5Cwu7tlMFqdCqhAipm/YAHAQkDpWL4KRRGtTyt2Lljf00Gs/75v3BX2eO6nSBAa7zYRXRWAfDxFj2av50/5jFPr9Qlw1nvcfk2diIilSMkryBkBIBGcU2DIaMGJ04R2SCsA9Jok8h8kJrh3EBPN+dBRd1R7phWldSrtaNj0tsuFSbcllvB9HTjYysja6xqVbw8FyletnrHcPOqT2zcYRn3LX2mxh0e5Ef+n/4EbQF73OnBSLCwoixGowIugRiFAr5wrLmyIqCio5MgeAksWUvNhW/4U+7f2v37wNuugKO/GkPL+3hdUqhCYDGvJsn/Qf4qK/pg2z0TGk0N4DdxxqmMyD1L/pFnnfM7gMv9fOi', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qje0ef4gmkmwng44pms1', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000600.0009632, '{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qj7c1d7nsh454zfsq5k0"}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000600.0009594,"delai":3600,"version":1,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52x65qj7c1d7nsh454zfsq5k0"}},"partie":{"format":2,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"2aad1a45e197d23fee6731d46f9b65b652a446ae281b62f907bf793fda42908b","statut":"en_attente","sieges":[[1,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"choix":[[2,"3632"]],"arrivees":1,"brouillon":"","plans":[]}}}', 'duel', 0, 1800004200.0009632);
INSERT INTO public.parties VALUES ('1k52x65qjdpa7wwq35c1wg2qy1p', 'mastermind', 'terminee', false, 6, 1, NULL, 1800000600.0009575, 'zeLudQOgfGzTx4pd/eCVxoatkmG1qVGFmWphlXmhWlpdYkW6ZUZRYUlmcnl2khC3SHiyZ+mBp44Ml6x4s2YTDCuSmDooN2Ybl5maJ5WkVqWXpBslmidlKJEQsogFHQaSaGWCLUiNzXQNDXUPTEAMLK0NQ1OoZGBgC4zkKM4oBPbij6Q==', 'zeLudQOgfxZZBTsQwDEWvMuIAyGkSJ74Ed0icpIhKjGaAaVmw4BDcoCzYsOAKXKRHIelUnQ4zErBi5UUS68vOf/Yf/HXiqJIXEOAyB1JEsw6EhbFyv9r1Q052/EKcN5xywBEYXapMChi0siyJvEKLrIKdDOnZU3QpMpvkAhhhrfOsGEEE1lRmwPfFRTS66lBvbswGd7euq+l66+4f7+pmOyU93GhEa9C1qYu7uohpxnz7ZedQntX8hVcIF2cJUf0PISKXjmiJ2rDBRLmkEBI5mSLYwNFCjiSMFIohBpBCKsPSe5cACf1vCHO1/nxb4mQPmKF/GV6fh/596D+m0yJugZl5q/0ZMWLBGDhmjKikzIq0VuoEN+PNcUznCfL0BYK263A=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qje5crnr27j4nqhjzyzc', 'mastermind', 'en_cours', false, 7, 1, 1800004200.001, 1800000600.0009918, '{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qj7c1d7nsh454zfsq5k0"},{"siege":2,"nom":"ハル","bot":null,"abandon":false,"profil":"1k52x65qj7efar2v3xjn0pzjfvh"}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000600.000965,"delai":3600,"version":7,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f","2":"e3ea7aa554d76bdf7ebfde6c22a3ec06"},"profils":{"1":"1k52x65qj7c1d7nsh454zfsq5k0","2":"1k52x65qj7efar2v3xjn0pzjfvh"}},"partie":{"format":2,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"1a0528148c0162c5fea25c22b89ae0028403c460c6203c2882a89ab7f5ec410d","statut":"en_cours","sieges":[[1,"Léa",null,false],[2,"ハル",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3456 1122:00","3632"],"choix":[[2,"3632"],[1,"3456"]],"arrivees":2,"brouillon":"","plans":[]}}}', 'duel', 4, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjeb0t8vs873ghhkvza9', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.000988, 'zeLudQOgfw4wXcI1KSZQYkxgjPodXJhIXrkqG2aZGFWamhVnmyYYp5nnFGSamJlVpxYWm2QZK2KLrcXP/4+bVJBsOLLGKjMqMK7LyDAqqstLKMpQGIjaNzQwMsMWmkbmugaGuoWmIgYWVIShW9QwMDIFRHIUZuwAuR57M', 'zeLudQOgfpZZbTkIxEIa3Qng2pjPTTjuswU30dgKHBOQQkZDwxAJch3EZLoWN2B6NgoAh+NImbeeSNv/X/zZ9YbBIUQQyek7IySvRjoOjyKSkOae/2oVipe7LJFa5766pLB4IUe6Gz/OnUvw4Bs4L9IpOqoAzZW+9N0YnyyE1NocmZY6InnJUPNyeGB2YGlyzWbQ2QrKz5VgbvWmWCzNVX0l/ThTEdbiidTtTj5u2WY0vAANPgdEbmP8ogP5CRSMMIUS07MpNMSaELA4wifOESCIJCZxEAyqJ9sZC1BiUtTFgyngNah7eX/0hVz5Js9+97HdvR+s3owYus4a04UEdRro+CzHhAABxBKpiKI7nk3qudlT3quEpGWpAb3p8101WveHDX8zqy/R/ffmGth8Q6fVS', 'duel', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjf27s3dcfy1t6snaztz', 'bataille', 'terminee', false, 34, 30, NULL, 1800000600.0009995, 'zeLudQOgfwx8v1KwVjQ0IxMy5qed2n1t7bu+57cSFspJhtqlRhZlpYZY5MHxyLZMN0s0LK5KSUgwTjZWwRV5iaUk+zGgYh5woTE1PzCGqRAOVYSgxSG4EGpnrGhjqGpqGGFhYGYIiUs/AwBAYq1GYEQoAreidLA==', 'zeLudQOgfrVZLSgQxFLzKwwNo+iV5SZZDsggzq6HXLtJJP0ERGVAQZI7hMVy7EK/QZ/KNH2x0cETcdJpQqVQCVamfX8z97iJqzvqxemZTrabW0Dsq7EbkMjLtc99OgyKljmUIQbuZ87TZ772D22y/lZPuwuIt2c25kxu7DFWduc3tMLSu6L9Z+D9rgVZzEzfWSjsrGisbsoXZG+KA3jbqkAM3xq4aVqoorbxjywWxNWZqWOU8vwiB6X56mh6m5+lx7vu3JCg311dHH8Pb/GcUzBL6NYhPD1WYTmWwCVwGkyEksD2se6AeFj2gzERwPfgE2IOWb4SFgCOsElCEpWASLDN0KsFKVkYIgpP1QpQ/2lGnIpgelkKVwEegDF5QGRbCI/8ZVgJIoCOsRYZskWGZYJ2Etocg+uLXghXcl4rVSbjQqNvQBlN1CwMVW6wzwVYaMTiPGk+884RjMc1XPdoaihncoWJ29x6aWs27mCjanSzknwoYHi5gwoq713K7fQHGPCRI', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjg0gj3r6hjmarehfwmw', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.0010319, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwizzZMMU87ziDBNTk6q04kLTbAMlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZWhqCA1zMwMATGQhRGBOggN4rgvkuzNE41T882Tc7LS8ktL8uwzFCqBQDfyYwe', 'zeLudQOgfrZZRSgQxDIavsngASZsmnXgGL5E2rYODI8uiK8IeyHN4MTsjLDPOPqxi31qS0ED+L/8v9LVR1FQXGOAWwIEP/vwPbI8LaTXpHZ9fWrkfOZcl51P0mEVc8crm2RQkdJw6zIwg9ea08SRuIP/GtH+M2VkcD32g8F4Pexpgir7kP84pVbDEh4HyONrT8bWX/lprokwQvFSsJlpdRnOoEguJy6adrazL1DkDhe/OL+PEb3Eym5y1Ptw/ksSJs6AAiDWniEQxFa4GWFLXFeMQirAUUfExqyXN1HqGkq0FgpRrSHT/+aFL7PydOH6BHFgjh4l559ppQ76bLncBNhiaU+b13TbL6QsmUOtU', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjgxghw4p26t4ypfc9qa', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.0010567, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK0NQMOsZGBgCwzwKI7h1kJtAhtmmRhVmpoVZaZbGqebp2abJeXkpueVlGZYZSrUAcI6Hmw==', 'zeLudQOgfrZZBTgMxDEWvUrFGyHZiJ+YOvQC7TJxQUTEVi7ZsOBDn4GJkBqma6YwQIDZRFCWOHeU//1/oa6GoIS4IwB0AApNe8nBtcSItvr05H44t3NWZdcmJeCXznbWgoNWJoHUCRXPkGjw3vK86CtwzvQq/PFV1JTzuOfe9PZ9PO91NzAZ9ZzaSMHhqd1bTVDE7Q5c0FFbMlqLNzMhQiwD7r1rWAUFLQIy2Zf7j8R/ZoMo+5OQ5+2LIQSVaoTY3JtOijLW9bcy1cxJDhRJTrgV9JwkhcPwJWx4OH++b7VBsP+XJ31GCE5bAnCVMRJthuPew4Mq4dezHrVW8fQKyUt3D', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjh6e7me0enq8d0azqa1', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.001093, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdE8AcvZmkDCRt8JQ2hYDU2MzDAFqxG5roGhrqGpiEGFlaGoODVMzAwBIZ1FEYw6yA3fQyzTY0qzEwLs9IsjVPN07NNk/PyUnLLyzIsM5RqAZpPhB0=', 'zeLudQOgfrZZNTgMxDIWv0gMgZMexMz4EF4CV80dFxVQsaNlwIM7RizUzRTDTGQmQyDJKHDvy+/z+oK+Fooa4IAC3AAji/Fce1DYn0mrSO+5fW7irO+uSE/Hqso+5BQWtJII5ChRNHdfgueF91VHgjt2b8MtTVSrhccep7/Pz8bDV7cRsuG+z4RZmw4TBu/ZmzWoVE2Uk01BYMWXr8syMDLUIsL/Usg4ItwTEaFvmHY//yIbYvspyFwkrldSq8J0nQEtJIirn5Ig6YIQaFCWYmcTAVrUAmZT4G7bc708fm7uh2P6TJ0MWE5Jc2uDm4SeEuAlDYM4QZi8bbGvo2muejEfHOdxGxPsZiqranQ==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjk2007b9b8y5tpdkc6z', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.0011292, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwizzZMMU87ziDBNTk6q04kLTbAMlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZWhqCA1zMwMATGQhRGBOggN4rgvstKLjdPq6gyzk6sqEhMN8gurFCqBQDpLIyx', 'zeLudQOgfrZZvasMwDMWvUnaAIcmSbO0Mu4TjPxsNbJQyGgo9UM+xi83JoCRLPnRj/mbjJyzw++n9wl8rR411QQEeARAJ5fYO1w5n1mrWO71/tHI/NNuWo86TS2ZYKGomzRGMg3bBJXVg9eGyyiTYCw0qh71PmP3b8ZWFz/V4kB7G21v54ybZp5Ovw9n1cRjiC/SH4d5oElWAyaqr2WLF5DK6aL6IYcox5EV0GTtXEP7ufBsntMbJFHKW/sB/JEnxxUpGZRX1nEMN2deuinkuCSolTIGgeC3sDGpJVU2ZJUSvXQ7lHhI9f17jHDt/Jw7NkANL5BCJ22Fb7ZPvxs0TwwpDk2Qa322yXL4ACGbrdQ==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjm6zae61mbg44q7sdng', 'mastermind', 'en_cours', false, 6, 2, 1800004200.001, 1800000600.0011616, '{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null,"concours":"1k52x65qjjcw7fxz3kaxxag0kqx"}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000600.0011578,"delai":3600,"version":6,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52x65qjjcw7fxz3kaxxag0kqx","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800605400.001}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"6228c9091c4dfe9a6a308e0561d3168e43a8d189a782c7e1437388166258158e","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["4161 1111:20"],"brouillon":"","plans":[]}}}', 'solo', 2, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjkw1msmjef1jjnjg6pm', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.001152, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK0NQMOsZGBgCwzwKI7h1kJtAhtmmRhVmpoVZWcnl5mkVVcbZiRUViekG2YUVSrUAefGILg==', 'zeLudQOgfrZZBSgQxEEWvMrgWqapUVRLv4AXcJamOMA0Os5AJggfyHF7MdAvSbTei4iaLkFTyQ/6r/wt/bRw11QUFuAFA5ECf93B9cmEtub66nJ56uS979i2nypGMswECxOpU0bLCEEuQ6lk63ncTBY5CTeV8PJaLr+3Zjam19ADjuS3CBn0XNpIKMPUzq8VUsThDl6IfJGKxFGwVRiYtCsIfWvYBQVtAzLFl/ePxH9lQpEtwYCFgfzZfiSBpDiWaSMKUg2MGkiFAX1gHD5iMoVgm0oJkP2HL/ent9XA3iX1c8uTvKMEFS2DNEibFwzTcMmy4Mi+d+3FvFS/v5indTQ==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjn4szznr78yz0kwnjq3', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.001196, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwizzZMMU87ziDBNTk6q04kLTbAMlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZWhqCA1zMwMATGQhRGBOggN4rgvsvNqDTJSEovSTUoTyyzLElMA1ZqAOf8jIY=', 'zeLudQOgfrZbRTQMxDIZXqRgA2XHsxJ2BJXJJzIkKUNWWAlIHYg4WI3dI1R3Xh4LIW6zYii39n/9f6GuhqKEuCMAtAGKMdP4HteBEWk16x+dDK/cj57LkXBccZVWsLklxUhKoj9JFykKgdnNaeBLcsHsV3j6EjCU87XrP/t12W97A8PqS/zinPPZvvu/u9xWO6UX3yeq11iQJg3dqZEWTYaaClDRUVswlxTKzLkPnAuy/O7+ME7fEyWhy5vrAfyQJISYWbCPOtRIDUIi+S9bmXVRbTGoNUWs1yYIQS2cRTNnEGBnoGhLdfX6kKXb+Thw3QQ7MkcNMuMJ21gir4bL2sMDQmDKu77ZZTl+wy+s1', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjnv8w214f9s8ywfcyd3', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.001215, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK0NQMOsZGBgCwzwKI7h1kJtAhtmmRhVmpoVZuRmVJhlJ6SWpBuWJZZYliWnAKgwAeMGIAw==', 'zeLudQOgfrZZBTgQhEEWvMnFtTBVUAeUdvIC7ggInGp2YjM7MwgN5Di8m3bPptjtGjRsWBAp+iv/4v/DXwlFDXQgAVwDocOzE+R6+T06sxZcXh91LL/dlz7rlQiBxRtkAAaT5ENBygColcYvEHe+riQIf2B0DP98/bk+0zXf7Cgd9lb22Ogkb7ruwoYGBXD+zmWjD4g29SqwsWEyTzcLIoCUA01nLOiDcEhBjbJm/ePxHNlC1qD2hed8kQUxVwCcVpiTFuhDKgNlSMIxJamQt5FmRtfcs9jb+hC23u4/3zc0g9mnKk7+jBCcsgTlLHHu/GYZrggVXxqXjf9y/irdPqI7dJw==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjp5sscbb6fp568113ew', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.0012474, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdE8AcvZmkDCRt8JQ2hYDU2MzDAFqxG5roGhrqGpiEGFlaGoODVMzAwBIZ1FEYw6yA3fQyzTY0qzEwLs3IzKk0yktJLUg3KE8ssSxLTgFUXAKKChIU=', 'zeLudQOgfrZbNTQQxDIVb2QIQsh3HiemBBuDk/LECwQppYeFAQdRBY2RmEcwwIwESOUaJYyt+n98f9LVQ1BAXBOAUAIkgfObh+uZEWl16h91DD/ftzrrkRFipcCqAANqcCJYkUDVH3wL7jvdVR4E3np7E31/fbp95m672FQ72qHtrdWI26Mts0MJsmHhg6m+2otYwu4LONFSvmIvFMjMjQy0Cno+1rAOCloAYbcu84/Ef2dCkGGtUSxl7Ka5wdFmJEuUqmAM5aC2UGoXQjIGYvHGTlL06J/wbtlzs3l4350Oxdx88GbKYkOTYBieXPyGEJgyBOUP6r/sN9nWGsODJeHScw31EvLwDpR/aJg==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjqpn4shgw2xtprqqc7y', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.001278, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwizzZMMU87ziDBNTk6q04kLTbAMlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZWhqCA1zMwMATGQhRGBOggN4rgvis0zbMwNQe2PSwMDCuLihMTC5RqAduli78=', 'zeLudQOgfrZZtTsMwDIavMnEAZDtOYnMGLuEkjRCTBqVCfEg70M6xi5EWaWppfwxE/iWKrVjO+/j9hb5WihrzQgC4BUCK4C7vcO1wJq0mvben15buR8y25ChFclkVO7JQKBQDZQlJXA4OtN4cV54E957eg+8fY8YSD8MDe/6sQ+/3MN7e8h+XkN4fxMc25gXw42Uwe77WmljwwKTV1aJWMbuCzjR2XjEXk7KwLmPlATx/V76NE1rjZDI5S33gP5IkmVBUFwoSRZclZDLpkiQRr8raWqFimDJwRdYSM9UUSkmdkXKXriHR/flkc+z8nTg0Qw4skeOJeYdttU++Gzd3DCsMTSHT+G6T5fgFAx/qaw==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjrqttzakmbf9g84yk3r', 'mastermind', 'en_cours', false, 6, 2, 1800004200.001, 1800000600.0013065, '{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null,"concours":"1k52x65qjq5n857sag801yrsaap"}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000600.0013027,"delai":3600,"version":6,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52x65qjq5n857sag801yrsaap","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800605400.001}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"047ced8807348eff9cf0e416fc8bc2e8ce627186c41cbfeb4f43e39bf4bcde8b","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["3644 1111:00"],"brouillon":"","plans":[]}}}', 'solo', 2, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjrdzrsf9mj5nhf2gefz', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.001297, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK0NQMOsZGBgCwzwKI7h1kJtAhtmmRhVmpoVZhaZ5FqbmwJaGhYFhZVFxYmKBUi0AbGqHPA==', 'zeLudQOgfrZZBTsQwDEWvMmKNkO3ETsIduAA7x24WIM0woBGw4ECcg4uRFgm1tEKA2GQRJU6+5P/8f+GvlaPGuiAAFwBIJdDnP0LfnFmLz88eD6de7sudbcuJxEIeqwMClBZE0KvAUCxzS5E73jcTBd4yPQkfb468z5z64M6Az/cPqnezsEHfhQ0Vhkj9zeZFG1pwDFrSwAXNNfsijIxaBDh+aNkGBK0BMcWWZcfjP7IB2S1WbcaDASjiwCAhcq6JzVOMoZHSYFmColVFtmZJHSuoF6SfsOX68Pa6uxrF7uc8+TtKcMYSWLKEgvBuXC4jrLgyHZ3mcR8VL+8za92t', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjsapzy4kxacs39q2r6k', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.0013275, 'zeLudQOgfw4wXcL2KGiWGtI2Sx839j5tXExe0SobZpkYVZqaFWebAcqXIqMy4IivPoKAqK60sQ4kGYU5ukBuZ6xoY6hqahhhYWBmCgl7PwMAQGA9RGFGgg9wsQmhUqgUAQuKIlQ==', 'zeLudQOgfrZZNigJBDEavIu4d8lNJuuc21ZUqhhZEXYgIrjyAB/FYXmTsWgwt3Qsd3NQqFCTkvXxv8DUhavgXFOALAJkGwv5oknmcMudoMYoEN+28WO6KZ01EkXMCXZ4neQPXQkeVXW8Pj+zpwMd+A9tTXw4/Q/VctiAgWwGuUF5MGaO5VRZqa2K1tXnyaUp+zSPPq4wfhN61FCRX945SahI0xqycgrRqpUVkEAptw9KEjtBNnEqkbIEIIZVXpHG/XO+X29gR/9cDjvwAz35ADrIYnu8AE1fU0npjH/o//wK5GtQ3', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx55jkcttw37b7831eff7', 'encheres', 'terminee', false, 8, 1, NULL, 1800000661.0014477, '{"regles":{"nom":"classique","nb_sieges":3},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxnghcx9908vb3r6m1f"},{"siege":2,"nom":"avide","bot":"avide","abandon":false,"profil":null},{"siege":3,"nom":"Omar","bot":null,"abandon":true,"profil":"1k52x65qhxqrppxadd4czrwrp85"}],"resultat":{"issue":"egalite","motif":"abandon","gagnants":[1,2],"perdants":[3]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null}', '{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0013943,"version":8,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","3":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxnghcx9908vb3r6m1f","3":"1k52x65qhxqrppxadd4czrwrp85"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":3},"graine":"962153e1de46d3c0f6d2514e09d8782e1aaea18e73d0dbbcd82b361d759ca938","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"avide","avide",false],[3,"Omar",null,true]],"fin":["abandon",[1,2]],"state":{"attendus":[3],"tour":1,"coups":2,"jeu":{"lots":[2,1,4,3],"mains":{"1":[105,114,132],"2":[109,112,126],"3":[104,108,135,140]},"mises":{"2":136,"1":103},"dernieres_mises":{},"points":{"1":0,"2":0,"3":0}}}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx544287jx4wjesmkjdb7', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000661.0013618, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52x65qj7gnqxbeh3x6g1rghvt"},{"siege":2,"nom":"कुमल","bot":null,"abandon":true,"profil":"1k52x65qj7k1w76awfxevg0c6ak"}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"classee":true}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000661.0013485,"delai":60,"version":9,"wound":1800000661.001,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"bcb9eafecc7fad07188abc4c601dc59e"},"profils":{"1":"1k52x65qj7gnqxbeh3x6g1rghvt","2":"1k52x65qj7k1w76awfxevg0c6ak"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"47e66a0194f1f5a34030cdbb6378b7c50f8c13cc52b29caef86f9ea04244aaee","statut":"terminee","sieges":[[1,"ガク",null,false],[2,"कुमल",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["1412 1234:12","2626"],"brouillon":"","plans":[]}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx54z36kp9mgvk9h3q6rz', 'mastermind', 'en_cours', false, 7, 1, 1800000721.001, 1800000661.0013828, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52x65qj7gnqxbeh3x6g1rghvt"},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qj7c1d7nsh454zfsq5k0"}],"resultat":null,"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"classee":true}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000661.0013752,"delai":60,"version":7,"echeance":1800000721.001,"wound":1800000661.001,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52x65qj7gnqxbeh3x6g1rghvt","2":"1k52x65qj7c1d7nsh454zfsq5k0"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"120163a730b6cf7e059e1e9badc98a67ff69a1ee6678462167a4bce2a956a007","statut":"en_cours","sieges":[[1,"ガク",null,false],[2,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["5224 1122:11","4555"],"brouillon":"","plans":[]}}}', 'classique', 4, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx559twnv98mqhtyhfveh', 'allumettes', 'terminee', false, 7, 3, NULL, 1800000661.0014324, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxnghcx9908vb3r6m1f"},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxqrppxadd4czrwrp85"}],"resultat":{"issue":"victoire","motif":"fin","gagnants":[1],"perdants":[2]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0013847,"version":7,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxnghcx9908vb3r6m1f","2":"1k52x65qhxqrppxadd4czrwrp85"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"985d7c5cfafe73c75ffae97842fd12eec123cd23c81ff3a91a8b3ca1a6661c84","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":["fin",[1]],"state":{"attendus":[],"tour":3,"coups":3,"jeu":{"reste":0}}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx55tef3p83axdkfmq3ca', 'chasse', 'terminee', false, 5, 1, NULL, 1800000661.0014515, '{"regles":{"nom":"classique","terrain":"plage","sondes":false},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhxnghcx9908vb3r6m1f"},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhxqrppxadd4czrwrp85"}],"resultat":{"issue":"defaite","motif":"renonce","gagnants":[],"perdants":[1,2]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null}', '{"format":1,"jeu":"chasse","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.001402,"version":5,"token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhxnghcx9908vb3r6m1f","2":"1k52x65qhxqrppxadd4czrwrp85"}},"partie":{"format":1,"regles":{"nom":"classique","terrain":"plage","sondes":false},"graine":"05940ec2e358f958103a68759e5fb76e213641dae4f763803851be4055946328","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":["renonce",[]],"state":{"attendus":[],"tour":1,"coups":1,"jeu":{"tresor":{"metal":"argent","case":2},"trous":[],"butin":null,"distances":{}}}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx57kgh6q1vn6p3fzby23', 'mastermind', 'terminee', false, 7, 1, NULL, 1800000661.0014782, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx57eznpkacyqg6wz3n4h"},{"siege":2,"nom":"Cleo","bot":null,"abandon":true,"profil":"1k52x7zx57hqrxvq66ra46nmpmw"}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":"1k52x7zx66vd7hym88ebpc9cahf"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0014591,"version":7,"revanche":"1k52x7zx66vd7hym88ebpc9cahf","token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"3c0fa7905173ed0c3e983807f6672903"},"profils":{"1":"1k52x7zx57eznpkacyqg6wz3n4h","2":"1k52x7zx57hqrxvq66ra46nmpmw"},"refusants":["3c0fa7905173ed0c3e983807f6672903"]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"7250e5648bca0714993c44fbd0b633f209ece73e5021a1fe62f3633029d5fc8b","statut":"terminee","sieges":[[1,"Ana",null,false],[2,"Cleo",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["6532","6324"],"brouillon":"","plans":[]}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx66vd7hym88ebpc9cahf', 'mastermind', 'en_attente', false, 2, 0, NULL, 1800000661.00148, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx57eznpkacyqg6wz3n4h"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx57hqrxvq66ra46nmpmw","pseudo":"Cleo","refus":true}]}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0014744,"reservee":true,"version":2,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6"},"profils":{"1":"1k52x7zx57eznpkacyqg6wz3n4h"},"precedente":"1k52x7zx57kgh6q1vn6p3fzby23","gardes":[{"siege":1,"identity":"3d65c75cb4b071d0edcd59597a4c48a6","profil":"1k52x7zx57eznpkacyqg6wz3n4h","pseudo":"Ana","refus":false,"defi":null},{"siege":2,"identity":"3c0fa7905173ed0c3e983807f6672903","profil":"1k52x7zx57hqrxvq66ra46nmpmw","pseudo":"Cleo","refus":true,"defi":null}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"1aef0a1600fdf8a246db2a64aebf0e1362c1c66c770f261686cbf58f558e07d2","statut":"en_attente","sieges":[[1,"Ana",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx5vwr0ebvzk5egd3qs0j', 'allumettes', 'en_attente', true, 1, 0, NULL, 1800000661.0021095, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Erased","bot":null,"abandon":false,"profil":"1k52x7zx5vrffepd682xy2na54r"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"294ccbd7e362ad049e38e8fee7d3a484","date_creation":1800000661.0021076,"publique":true,"version":1,"token_hashes":{"1":"294ccbd7e362ad049e38e8fee7d3a484"},"profils":{"1":"1k52x7zx5vrffepd682xy2na54r"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"7b4e203063d3384d46d912f4b4d3018fc6763d03bf88cfe57d1d42e82e695d7c","statut":"en_attente","sieges":[[1,"Erased",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{}}}}', 'classique', 0, 1800004261.0021095);
INSERT INTO public.parties VALUES ('1k52x7zx58jh6016yk78k6eyqh3', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000661.0014915, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ben","bot":null,"abandon":false,"profil":"1k52x7zx57fwyx3yneavdg2xw54"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx57eznpkacyqg6wz3n4h","pseudo":"Ana","refus":false}]}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"56a04fef80a40326c9c46962297a3857","date_creation":1800000661.0014896,"version":1,"token_hashes":{"1":"56a04fef80a40326c9c46962297a3857"},"profils":{"1":"1k52x7zx57fwyx3yneavdg2xw54"},"gardes":[{"siege":2,"identity":"3d65c75cb4b071d0edcd59597a4c48a6","profil":"1k52x7zx57eznpkacyqg6wz3n4h","pseudo":"Ana","refus":false,"defi":"12caef4a8191a542c92d"}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"46967a7660d9d03644d587ddd582444119f54a600cae41a3dbaed7bb24b9efae","statut":"en_attente","sieges":[[1,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx58a68s2077j947qapq9', 'mastermind', 'en_cours', false, 7, 1, NULL, 1800000661.0015163, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx57eznpkacyqg6wz3n4h"},{"siege":2,"nom":"Ben","bot":null,"abandon":false,"profil":"1k52x7zx57fwyx3yneavdg2xw54"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.001482,"version":7,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"56a04fef80a40326c9c46962297a3857"},"profils":{"1":"1k52x7zx57eznpkacyqg6wz3n4h","2":"1k52x7zx57fwyx3yneavdg2xw54"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"85a57125c92c6302c19bdc9e579d3e66f1eafd449d7f7c7dca545c66dcfb7e02","statut":"en_cours","sieges":[[1,"Ana",null,false],[2,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["1213 1122:12","4616"],"brouillon":"","plans":[]}}}', 'classique', 4, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx58pxb1skjc38p2n7wx8', 'bataille', 'en_attente', false, 2, 0, NULL, 1800000661.0014992, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":10000},"joueurs":[{"siege":1,"nom":"Cleo","bot":null,"abandon":false,"profil":"1k52x7zx57hqrxvq66ra46nmpmw"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.001000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx57fwyx3yneavdg2xw54","pseudo":"Ben","refus":true}]}', '{"format":1,"jeu":"bataille","dossier":{"createur":"3c0fa7905173ed0c3e983807f6672903","date_creation":1800000661.0014935,"version":2,"token_hashes":{"1":"3c0fa7905173ed0c3e983807f6672903"},"profils":{"1":"1k52x7zx57hqrxvq66ra46nmpmw"},"gardes":[{"siege":2,"identity":"56a04fef80a40326c9c46962297a3857","profil":"1k52x7zx57fwyx3yneavdg2xw54","pseudo":"Ben","refus":true,"defi":"12ca1e3f67a9fddb5efd"}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":10000},"graine":"38092d3e391a409acd7399bae3b9bd7cabc7ce03e2a74817091965604e53455d","statut":"en_attente","sieges":[[1,"Cleo",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx5w0ddtx9d7794wxrs4b', 'allumettes', 'en_attente', true, 1, 0, NULL, 1800000661.0021133, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Unlisted","bot":null,"abandon":false,"profil":"1k52x7zx5vtwe1vevvhvteengfs"}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"a53443f4baf36caddafb00bad57cdbc6","date_creation":1800000661.0021114,"publique":true,"version":1,"token_hashes":{"1":"a53443f4baf36caddafb00bad57cdbc6"},"profils":{"1":"1k52x7zx5vtwe1vevvhvteengfs"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"749c5b32686aa88e8ae453ce6d6d2c8d781bc161a4626984343382f7cd7643d2","statut":"en_attente","sieges":[[1,"Unlisted",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{}}}}', 'classique', 0, 1800004261.0021133);
INSERT INTO public.parties VALUES ('1k52x7zx5w3ftshqgz9y3bm27e8', 'allumettes', 'en_cours', false, 3, 1, 1800000681.002, 1800000661.0021172, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Un","bot":null,"abandon":false,"profil":"1k52x7zx5vjn2p4aaybscagh96j"},{"siege":2,"nom":"Deux","bot":null,"abandon":false,"profil":"1k52x7zx5vjn2p4aaybscagh96j"}],"resultat":null,"entrainement":false,"delai":20,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"609c3e6ee780445ab0c321e13bc50dac","date_creation":1800000661.0021152,"delai":20,"version":3,"echeance":1800000681.002,"wound":1800000661.002,"token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac","2":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx5vjn2p4aaybscagh96j","2":"1k52x7zx5vjn2p4aaybscagh96j"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"17732518697a896d27920d115c0b156d1f046c4018209c5214d3fc24cee3e22e","statut":"en_cours","sieges":[[1,"Un",null,false],[2,"Deux",null,false]],"fin":null,"state":{"attendus":[1],"tour":1,"coups":0,"jeu":{"reste":7}}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52x8wgpstyp1bwt9bf9c5verq', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000691.002184, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Loser","bot":null,"abandon":true,"profil":"1k52x7zx5vp2s006qyb05kvj6a9"},{"siege":2,"nom":"Winner","bot":null,"abandon":false,"profil":"1k52x7zx5vjn2p4aaybscagh96j"}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[2],"perdants":[1]},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:31.002000Z","revanche":null,"classee":true}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000691.0021706,"delai":60,"version":9,"wound":1800000691.002,"token_hashes":{"1":"1dc43595825a21c579bfd35774c2613a","2":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx5vp2s006qyb05kvj6a9","2":"1k52x7zx5vjn2p4aaybscagh96j"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"c8e8cc7a989365f3d0330c4d9c69821998f94a7c75c5d76445fcd8a5d1a2fa5a","statut":"terminee","sieges":[[1,"Loser",null,true],[2,"Winner",null,false]],"fin":["abandon",[2]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3612 1234:03","6625"],"brouillon":"","plans":[]}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52x8wgpteys2h45kxd6hfx7ea', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000691.0021973, '{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Winner","bot":null,"abandon":false,"profil":"1k52x7zx5vjn2p4aaybscagh96j"}],"resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],"perdants":[]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:31.002000Z","revanche":null,"concours":"1k52x7zx5w7zhhdbawy06ftwbyb"}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000691.0021896,"version":8,"token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx5vjn2p4aaybscagh96j"},"board":{"concours":"1k52x7zx5w7zhhdbawy06ftwbyb","numero":2,"manche":1,"organisateur":"1dc43595825a21c579bfd35774c2613a","date_fin":1800605461.002}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"2ca7d9a08d1d8f6fe6737c74ee1a29719d3da9e5667ac66fcbcd43f7c51358b7","statut":"terminee","sieges":[[1,"Winner",null,false]],"fin":["code_trouve",[1]],"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["2632 1111:00 2632:40"],"brouillon":"","plans":[]}}}', 'solo', 0, NULL);


--
-- Data for Name: places; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.places VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 3, '1k52x65qjf9yp2m6gyyjy1tb9q6', 'absent', 'Absent', '', 39, 'w10t-26ja-xmbd', NULL, NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 1, '1k52x65qjf9yp2m6gyyjy1tb9q6', 'léa', 'Léa', '2', 28, '9anw-bmt7-8hp9', '2b723c991e2a6d26da09486b83c6309f', '1k52x65qj7c1d7nsh454zfsq5k0', false);
INSERT INTO public.places VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 2, '1k52x65qjf9yp2m6gyyjy1tb9q6', 'zoé martin', 'Zoé Martin', '1 13', 27, '4eht-56qq-wg0b', '66492d4bd01009f3661db60e9c85f745', NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 3, '1k52x65qjjc9jqgzmdbkk13y69k', 'absent', 'Absent', '', 39, 'vcvq-km0p-q6jy', NULL, NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 1, '1k52x65qjjc9jqgzmdbkk13y69k', 'léa', 'Léa', '2', 28, '4s48-548d-cbm4', '2b723c991e2a6d26da09486b83c6309f', '1k52x65qj7c1d7nsh454zfsq5k0', false);
INSERT INTO public.places VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 2, '1k52x65qjjc9jqgzmdbkk13y69k', 'zoé martin', 'Zoé Martin', '1', 27, 'rpcg-2bz8-3j3v', '66492d4bd01009f3661db60e9c85f745', NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjmhy4hbgte0wav9tafe', 1, '1k52x65qjmhttrb8j5as73s42t6', 'léa', 'Léa', '2', 28, NULL, '2b723c991e2a6d26da09486b83c6309f', '1k52x65qj7c1d7nsh454zfsq5k0', false);
INSERT INTO public.places VALUES ('1k52x65qjmhy4hbgte0wav9tafe', 2, '1k52x65qjmhttrb8j5as73s42t6', 'zoé martin', 'Zoé Martin', '1 13', 27, NULL, '66492d4bd01009f3661db60e9c85f745', NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjq5n857sag801yrsaap', 1, '1k52x65qjq54n55cvwsqjkqhp57', 'léa', 'Léa', '2', 28, NULL, '2b723c991e2a6d26da09486b83c6309f', '1k52x65qj7c1d7nsh454zfsq5k0', false);
INSERT INTO public.places VALUES ('1k52x65qjq5n857sag801yrsaap', 2, '1k52x65qjq54n55cvwsqjkqhp57', 'zoé martin', 'Zoé Martin', '1', 27, NULL, '66492d4bd01009f3661db60e9c85f745', NULL, false);
INSERT INTO public.places VALUES ('2027-01-15', 1, '1k521szpr00eae4fxqzqeqpeqt1', 'ハル', 'ハル', '1', 27, NULL, 'e3ea7aa554d76bdf7ebfde6c22a3ec06', '1k52x65qj7efar2v3xjn0pzjfvh', false);
INSERT INTO public.places VALUES ('1k52x7zx5w7zhhdbawy06ftwbyb', 1, '1k52x7zx5w7zvpgns3jbegc1qvs', 'erased', 'Erased', '', 13, NULL, '294ccbd7e362ad049e38e8fee7d3a484', '1k52x7zx5vrffepd682xy2na54r', false);
INSERT INTO public.places VALUES ('1k52x7zx5w7zhhdbawy06ftwbyb', 2, '1k52x7zx5w7zvpgns3jbegc1qvs', 'winner', 'Winner', '', 13, NULL, '609c3e6ee780445ab0c321e13bc50dac', '1k52x7zx5vjn2p4aaybscagh96j', false);


--
-- Data for Name: profils; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profils VALUES ('1k52x65qj7q6vnaxg9hratysgkr', 'Noé', 'noe', 1800000600.0007591, 1800000600.0009575);
INSERT INTO public.profils VALUES ('1k52x65qj7ntsm9c0g7qxbbd1a3', 'Ελένη', 'eλenh', 1800000600.0007572, 1800000600.0009995);
INSERT INTO public.profils VALUES ('1k52x65qj7c1d7nsh454zfsq5k0', 'Léa', 'lea', 1800000600.0007477, 1800000600.001278);
INSERT INTO public.profils VALUES ('1k52x65qj7efar2v3xjn0pzjfvh', 'ハル', 'ハル', 1800000600.0007496, 1800000600.0013275);
INSERT INTO public.profils VALUES ('1k52x65qj7gnqxbeh3x6g1rghvt', 'ガク', 'ガク', 1800000600.0007515, 1800000661.0013618);
INSERT INTO public.profils VALUES ('1k52x65qj7k1w76awfxevg0c6ak', 'कुमल', 'कुमल', 1800000600.0007553, 1800000661.0013618);
INSERT INTO public.profils VALUES ('1k52x7zx57fwyx3yneavdg2xw54', 'Ben', 'ben', 1800000661.0014553, 1800000661.0014553);
INSERT INTO public.profils VALUES ('1k52x65qhxnghcx9908vb3r6m1f', 'Inès', 'ines', 1800000600.0004368, 1800000661.0014515);
INSERT INTO public.profils VALUES ('1k52x65qhxqrppxadd4czrwrp85', 'Omar', 'omar', 1800000600.0004387, 1800000661.0014515);
INSERT INTO public.profils VALUES ('1k52x7zx57eznpkacyqg6wz3n4h', 'Ana', 'ana', 1800000661.0014534, 1800000661.0014706);
INSERT INTO public.profils VALUES ('1k52x7zx57hqrxvq66ra46nmpmw', 'Cleo', 'cleo', 1800000661.0014572, 1800000661.0014706);
INSERT INTO public.profils VALUES ('1k52x7zx5vjn2p4aaybscagh96j', 'Winner', 'winner', 1800000661.002098, 1800000661.002098);
INSERT INTO public.profils VALUES ('1k52x7zx5vp2s006qyb05kvj6a9', 'Loser', 'loser', 1800000661.002102, 1800000661.002102);


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipts VALUES ('ec7932d7b0388c96cf4258a9ec92a4b9', 'a3a6744f4e117668063ad202676f3da9', 1800000600.0001907, 200, '\x7801bd534d6fdb300cfd2f3abb80acc476e35b3b04bb0ced50743bac280c7d308912594af591040dfcdf47db893b6ca761c04e1249917c8f8f3a932d446703a95fc8d3e3b7cf4b924de7f7e5d3339ac3f19a116d95963c42f2c3ebfbc7878765f3f5cbdda725c1a870d642b3375c02a9f3ab2d5d3298406a9a91a0613dc6a2eb5df8e8a06574daa377c54d808cecb98f1acd33d18ad424df15ec54166f9bf5f1707a7faf8eb93aee36c569b7d921b02d247cd3f210c1b7880e5d21f298227ac136d81b916213f0413b4bea2a2353e7014c68788c6055ea093124d14268c6083a727470193175e0cb05b70acba05781e19ad4b392222d901be0b6674d1865d50dcd6ff2e2992eea9cd694fe40001e4232088cd43619d3db074cd860c66843bbf7a06dec4b70b5106ab6e02baae615a30aa890b45a54aba200c1cab22c6633b6a8289bb192c12d13f355492b21e76525e79528b0ddda736da7e2fb248c7e4b68479f70c260e3106ff1328d5da1ac8df4c07bb6bf11b9fd20220d0f01b0d4552d0f1214169aba4967c7b15fa8697bd011faf9e1d83cac4d7f3f13eb5aec32941bb065c48a66ebd2b85b0c75e2da1884e414969e0fe1cb2a617e39ea189a969f488daf954392834c3dc70e37e35aeae5fccbda8d5def8c46b1fa059d04b94afbc1cbadb4b9ca833b1d81e3aa9d89d16b3bb039ffaf6fd3e1dc847709c7d12bd38ff18f4f1300a5bb90e9ba6ca28c931929df3bf1af84ff1ac66bd7fd0439d86b6e');
INSERT INTO public.receipts VALUES ('688b4cd804958508a1aaa7720dcd7f40', 'cdbc5e1e01a2bcc39e69224ffca91ad1', 1800000600.0005035, 200, '\x780195524bb2db2010bc0b6bbd2ad0d3971b64954d5671a55c038c6c1c8424408e2a2edd27f7c8c532b2de93d7d9313d43d33dcd838d109245261fcc1a2699f859e64b554ed725f4b7dba4f2a251f514bba5302c63379c69069c9b7b4c09234131419a13a1e8cf7a98c386dd31443b78268b8c25c298cc69d0e205e319e89e377364f294ffc8584fd0de214010003ad1d5adcd4081374443a8410796493f3b9731d45704af49f45e078cb32319affa4eedebd1c77e0c687d2280d5ad2aab0aeba615dab43507cc15b4152a2e72c8eb770e1d2fabaed0255480a2e6a62a6aa54a211a054ab5e4ee12c0fa837c9c95b3d34c75072e22a9f3e939d0d3e1000d243ceb80b099231939cfeb372ede44f98d375270c9f977a2d60e62c41717e9d66888e8784e0f7edff28777ebef760b429e684b012f6e3b3f981f7a7ae549f714b75276c38c5b3cf2f4d8b36052641f835ffcdf3f5b706a3896f8b9fc4f5b63183aeb88f4f543fce5aa97b6e5cd5dbd87aa171d5bb3839b12df457ced21fc37f514c67101630afd3bfc0a6353b2f5e92f6e9b28d7f51f7cdfe5c5');
INSERT INTO public.receipts VALUES ('5d6c1139ac06bcc189d0b0d90a05d6ff', '6959a06acc5c7bb5a57163ac69ec2891', 1800000600.00099, 200, '\x7801b5534b6edb3010bd0bd74e4129fac4da07dd142810a45d3408841139b2a950a4cd8f91daf02a07e8398a1ea347c9453a926c2568d045165d91f348cebc376f78601d066b3cabeed8cde72f1fafd9625ebf5edfdc52382ef70ba68c5402024637dc26a0b1c660bdd1209055fc1c0b1b35dd1911af704567c982053b40b4d92911ac7284b6a03d2ed8065c50141e9892ac62c9439e3e16f9b6c35c38e3d2b2cbcc76ddedbfef0571e930d29d1e7c40d71321827c801003a1686aaa4de4a8083aafac6155f9aaf248c6d710021a19070d2989e8d1d7d30901090120023d1d1b020d1849690895a841b1eab2e02414c51ac10caa59cad3f2822717497ecb9755c22bce3f709e70cebf110f873e6ae2c72a13b51ee21dbd5bd3c329c67ee3509930642a659ae7ad687328e5e5b22864728519656f97650969c10b99c17299629e080179966698816c126c1a68ae10532ab772a0cc9c7c131badb691e253a7d184f1424f9b1994e4682d1cc2a0fa2f41576f04090ddee34b4aa22f5052beb9aab06672e12451999d0a789a18872b3dec0fccd89e8ac9889a789ba6ee6c9c062b25c740694da4aca4acd9787c1a2a7a5a4c8efaba8747f2839cb1a473342cb888479a9173aabb037b19c0a9e0a7df3f810a3676b6e4ecf1b9491b675ba589db3c88a5486469fc3acbb37debb7f903a70c34f5018186f1c0b45a9951e0e13ffea523cd60e36ca4ce0c360ddfefcd4ff2483e9e841d8f8b593db57452fffcf4e3f9e9d7bbf5630b2edd5d3e76866ff65dbb5bff43ffbb29de1f8f7f008136786f');
INSERT INTO public.receipts VALUES ('2464801dcb3bbb52b4d08f54c898b27d', 'c60c571d35b5451c0224df0749831360', 1800000661.0015144, 200, '\x7801cd534d4fe33010fd2f3e87951d9a26cd0d50b517042b047b58b48a26f6505c1c3bb59d52a8fadf7792b46125b4076e7bb2e7c36fdebc19efd91aa3b381958feceef6e1fb9225d3f97379774fe670fc4e98b64a4b88d8f921fbf2f6e66659fdb8beb8eadf8cd6d5edc3f5f2e1ee934daf6b672d56ad0189ac14275bbace10202bd384058dab31165defa2a4ad96d1694fde27300113d6828f9acc3dd38a954cbc64e92e7fdf6505cc8b90f23c5f2f66f906dacd8238acb1a39c064244df107b728508b18be4455b516dea848aa00fda5956e6099b2a0f64420531a2555ddf704a4d3418aa31420e410e90919e0e7a400d56110c79151ad0acb49d310943f98c60fbae47db63e80cd1f8b0b7147e9ee2d8b41eb58de42078512f10157029205df042a69822822a30cf32108b62568b19d4d97c5e5066ae0a910352a62c52aee67dc72b0fda4ee06d571bbde9c83e0a8a360e090d5d26a7a22957d223f4cd118d94a7f919176722bbe7452944c9c537ce05e7fc1755900642c00f48a22f5111de54553a3b8a7d9440dbad8ed8ab4662795c99febe67d635546c801b3826ccd6d5da75e3c6d18644d0c61033a7087a36848f0b44efe7e3f442d5c06ed827e5a8d96138d17778a07d38413deeff5ab6b1ea85056aa576d3584ee33c09d57af7a40df19b762ec777dbbe807cdbace6afefe776f64c08b4e01181f66ecf8c5ed9a1c9fdfff2c70e2477ed5d472af673edd5fff4c302d2e08f2a1c0ec9a414c93f2a7589f6cb4a3dbdbeedcedf2cc256add2dd6b36fb87525fe6f7fb70f8039bd28bac');


--
-- Data for Name: rencontres; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rencontres VALUES (20833, '1k52x65qhxnghcx9908vb3r6m1f 1k52x65qhxqrppxadd4czrwrp85', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52x65qj7c1d7nsh454zfsq5k0 1k52x65qj7efar2v3xjn0pzjfvh', 3);
INSERT INTO public.rencontres VALUES (20833, '1k52x65qj7c1d7nsh454zfsq5k0 1k52x65qj7snmna693max4wkza2', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52x65qj7efar2v3xjn0pzjfvh 1k52x65qj7gnqxbeh3x6g1rghvt', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52x65qj7k1w76awfxevg0c6ak 1k52x65qj7q6vnaxg9hratysgkr', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52x65qj7gnqxbeh3x6g1rghvt 1k52x65qj7k1w76awfxevg0c6ak', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52x65qj7c1d7nsh454zfsq5k0 1k52x65qj7gnqxbeh3x6g1rghvt', 2);
INSERT INTO public.rencontres VALUES (20833, '1k52x7zx5vjn2p4aaybscagh96j 1k52x7zx5vp2s006qyb05kvj6a9', 1);


--
-- Data for Name: resultats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.resultats VALUES ('1k52x65qhyevawtw961an7m9t8e', '1k52x65qhxnghcx9908vb3r6m1f', 1800000600.0006046, 'encheres', 'classique', false, 'defaite', 1, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qhyevawtw961an7m9t8e', '1k52x65qhxqrppxadd4czrwrp85', 1800000600.0006046, 'encheres', 'classique', false, 'defaite', 1, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qhz639h62jgwz4zfhvy7', '1k52x65qhxnghcx9908vb3r6m1f', 1800000600.0007267, 'puissance4', 'classique', true, 'victoire', 2, 1550.014998750175, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52x65qhz639h62jgwz4zfhvy7', '1k52x65qhxqrppxadd4czrwrp85', 1800000600.0007267, 'puissance4', 'classique', true, 'defaite', 2, 1449.985001249825, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52x65qhzm8vmn28y61z6rqgmx', '1k52x65qhxnghcx9908vb3r6m1f', 1800000600.0007458, 'chasse', 'classique', false, 'defaite', 3, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qj88ykbvzvpnac3cwb0j', '1k52x65qj7c1d7nsh454zfsq5k0', 1800000600.0007896, 'mastermind', 'classique', true, 'victoire', 4, 1550.014998750175, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52x65qj88ykbvzvpnac3cwb0j', '1k52x65qj7efar2v3xjn0pzjfvh', 1800000600.0007896, 'mastermind', 'classique', true, 'defaite', 4, 1449.985001249825, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52x65qj95p32pnpfsxkc4hrsg', '1k52x65qj7c1d7nsh454zfsq5k0', 1800000600.0008183, 'mastermind', 'classique', true, 'victoire', 5, 1592.7421909536292, 193.9480078102224, 2);
INSERT INTO public.resultats VALUES ('1k52x65qj95p32pnpfsxkc4hrsg', '1k52x65qj7efar2v3xjn0pzjfvh', 1800000600.0008183, 'mastermind', 'classique', true, 'defaite', 5, 1407.2578090463708, 193.9480078102224, 2);
INSERT INTO public.resultats VALUES ('1k52x65qja0d8qnsc933617h64k', '1k52x65qj7c1d7nsh454zfsq5k0', 1800000600.000845, 'mastermind', 'classique', true, 'defaite', 6, 1533.9542207342051, 191.23073774106567, 3);
INSERT INTO public.resultats VALUES ('1k52x65qja0d8qnsc933617h64k', '1k52x65qj7efar2v3xjn0pzjfvh', 1800000600.000845, 'mastermind', 'classique', true, 'victoire', 6, 1466.0457792657949, 191.23073774106567, 3);
INSERT INTO public.resultats VALUES ('1k52x65qjatmbb6j1z128kytv1j', '1k52x65qj7c1d7nsh454zfsq5k0', 1800000600.0008736, 'mastermind', 'classique', true, 'victoire', 7, 1578.1974371877513, 188.55849590617595, 4);
INSERT INTO public.resultats VALUES ('1k52x65qjatmbb6j1z128kytv1j', '1k52x65qj7gnqxbeh3x6g1rghvt', 1800000600.0008736, 'mastermind', 'classique', true, 'defaite', 7, 1451.6078417281326, 196.78965894113014, 1);
INSERT INTO public.resultats VALUES ('1k52x65qjbsp2bvgy7jxwy3mg45', '1k52x65qj7c1d7nsh454zfsq5k0', 1800000600.0009022, 'mastermind', 'classique', true, 'victoire', 8, 1600, 186.03149035086392, 5);
INSERT INTO public.resultats VALUES ('1k52x65qjbsp2bvgy7jxwy3mg45', '1k52x65qj7snmna693max4wkza2', 1800000600.0009022, 'mastermind', 'classique', true, 'defaite', 8, 1454.2870663989613, 196.7838097410529, 1);
INSERT INTO public.resultats VALUES ('1k52x65qjcmkp8mc9w47q3vzk8j', '1k52x65qj7efar2v3xjn0pzjfvh', 1800000600.0009289, 'mastermind', 'classique', true, 'victoire', 9, 1511.609966459565, 188.52062972209657, 4);
INSERT INTO public.resultats VALUES ('1k52x65qjcmkp8mc9w47q3vzk8j', '1k52x65qj7gnqxbeh3x6g1rghvt', 1800000600.0009289, 'mastermind', 'classique', true, 'defaite', 9, 1403.3573000178878, 193.74228494208944, 2);
INSERT INTO public.resultats VALUES ('1k52x7zx544287jx4wjesmkjdb7', '1k52x65qj7gnqxbeh3x6g1rghvt', 1800000661.0013618, 'mastermind', 'classique', true, 'victoire', 11, 1456.3880104843827, 190.98651551029982, 3);
INSERT INTO public.resultats VALUES ('1k52x7zx544287jx4wjesmkjdb7', '1k52x65qj7k1w76awfxevg0c6ak', 1800000661.0013618, 'mastermind', 'classique', true, 'defaite', 11, 1443.489753243086, 196.86151763619222, 1);
INSERT INTO public.resultats VALUES ('1k52x7zx559twnv98mqhtyhfveh', '1k52x65qhxnghcx9908vb3r6m1f', 1800000661.0014324, 'allumettes', 'classique', false, 'victoire', 12, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx559twnv98mqhtyhfveh', '1k52x65qhxqrppxadd4czrwrp85', 1800000661.0014324, 'allumettes', 'classique', false, 'defaite', 12, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx55jkcttw37b7831eff7', '1k52x65qhxnghcx9908vb3r6m1f', 1800000661.0014477, 'encheres', 'classique', false, 'egalite', 13, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx55jkcttw37b7831eff7', '1k52x65qhxqrppxadd4czrwrp85', 1800000661.0014477, 'encheres', 'classique', false, 'defaite', 13, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx55tef3p83axdkfmq3ca', '1k52x65qhxnghcx9908vb3r6m1f', 1800000661.0014515, 'chasse', 'classique', false, 'defaite', 14, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx55tef3p83axdkfmq3ca', '1k52x65qhxqrppxadd4czrwrp85', 1800000661.0014515, 'chasse', 'classique', false, 'defaite', 14, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x8wgpstyp1bwt9bf9c5verq', '1k52x7zx5vp2s006qyb05kvj6a9', 1800000691.002184, 'mastermind', 'classique', true, 'defaite', NULL, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x8wgpstyp1bwt9bf9c5verq', '1k52x7zx5vjn2p4aaybscagh96j', 1800000691.002184, 'mastermind', 'classique', true, 'victoire', NULL, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x8wgpteys2h45kxd6hfx7ea', '1k52x7zx5vjn2p4aaybscagh96j', 1800000691.0021973, 'mastermind', 'solo', false, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: retouches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.retouches VALUES ('3d65c75cb4b071d0edcd59597a4c48a6', 1798881961336042);
INSERT INTO public.retouches VALUES ('3c0fa7905173ed0c3e983807f6672903', 1798881961336043);


--
-- Data for Name: signals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signals VALUES (1798881955.0394762, '29d87c8ff326', '597a4c48a6 gkeckmjwet');
INSERT INTO public.signals VALUES (1798881955.0743876, '29d87c8ff326', '62297a3857 597a4c48a6 gkeckmjwet');
INSERT INTO public.signals VALUES (1798881955.8866746, '3fba3c972b58', '62297a3857 597a4c48a6 gkeckmjwet');
INSERT INTO public.signals VALUES (1798881955.9512796, '3fba3c972b58', '2e0104aa3a fk5e6x4v54');
INSERT INTO public.signals VALUES (1798881955.9610307, '3fba3c972b58', '2e0104aa3a 1dwkh5xkhk');
INSERT INTO public.signals VALUES (1798881955.9691193, '3fba3c972b58', 'e9a8c6c1c6 2e0104aa3a 1dwkh5xkhk');
INSERT INTO public.signals VALUES (1798881955.9764707, '3fba3c972b58', '9gwqgh9kvd 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881955.9848833, '3fba3c972b58', '9gwqgh9kvd e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.1600373, '3fba3c972b58', '9gwqgh9kvd e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.1692226, '3fba3c972b58', '9gwqgh9kvd e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.1802645, '3fba3c972b58', '9gwqgh9kvd e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.1946049, '3fba3c972b58', '9gwqgh9kvd e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.2210095, '3fba3c972b58', '9jaq1fwcxf 9gwqgh9kvd e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.2371564, '3fba3c972b58', '2e0104aa3a f0p2k21enp');
INSERT INTO public.signals VALUES (1798881956.243832, '3fba3c972b58', 'fh0gdhz573 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.255038, '3fba3c972b58', 'e9a8c6c1c6 fh0gdhz573 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.2619257, '3fba3c972b58', 'v9st4pg4q6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.269553, '3fba3c972b58', 'e9a8c6c1c6 v9st4pg4q6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.3985083, '3fba3c972b58', 'e9a8c6c1c6 v9st4pg4q6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.4173417, '3fba3c972b58', 'e9a8c6c1c6 v9st4pg4q6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.4319148, '3fba3c972b58', '9aah68jg5d v9st4pg4q6 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.4383447, '3fba3c972b58', 'e9a8c6c1c6 2e0104aa3a 1dwkh5xkhk');
INSERT INTO public.signals VALUES (1798881956.4460888, '3fba3c972b58', '1dwkh5xkhk');
INSERT INTO public.signals VALUES (1798881956.4551697, '3fba3c972b58', 'e9a8c6c1c6 fh0gdhz573 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.4699335, '3fba3c972b58', 'e9a8c6c1c6 fh0gdhz573 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.4760323, '3fba3c972b58', '91b0b561ac 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.487238, '3fba3c972b58', 'e9a8c6c1c6 91b0b561ac 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.492839, '3fba3c972b58', 'e9a8c6c1c6 91b0b561ac 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.4985304, '3fba3c972b58', '2e0104aa3a p9bqymz5zb');
INSERT INTO public.signals VALUES (1798881956.5084977, '3fba3c972b58', 'e9a8c6c1c6 2e0104aa3a p9bqymz5zb');
INSERT INTO public.signals VALUES (1798881956.5154216, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 2e0104aa3a p9bqymz5zb');
INSERT INTO public.signals VALUES (1798881956.5239031, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 2e0104aa3a p9bqymz5zb');
INSERT INTO public.signals VALUES (1798881956.5309346, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 2e0104aa3a p9bqymz5zb');
INSERT INTO public.signals VALUES (1798881956.5399783, '3fba3c972b58', 'hhe48a1nxa 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.5470777, '3fba3c972b58', 'hhe48a1nxa 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.552765, '3fba3c972b58', 'yw7pmtevg6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.558549, '3fba3c972b58', 'yw7pmtevg6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.5625207, '3fba3c972b58', '2e0104aa3a d8rtgyvy61');
INSERT INTO public.signals VALUES (1798881956.5675564, '3fba3c972b58', 'e9a8c6c1c6 2e0104aa3a d8rtgyvy61');
INSERT INTO public.signals VALUES (1798881956.5726192, '3fba3c972b58', '0r2tan7ye0 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.5771458, '3fba3c972b58', 'e9a8c6c1c6 0r2tan7ye0 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.5832043, '3fba3c972b58', 'e9a8c6c1c6 0r2tan7ye0 c7823302f7 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.587841, '3fba3c972b58', 'xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.59242, '3fba3c972b58', 'e9a8c6c1c6 xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.6070783, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.6827934, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.6921306, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.7063036, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.7144701, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.7238998, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.728319, '3fba3c972b58', 'e9a8c6c1c6 c7823302f7 xcn6n6mj6c 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.734434, '3fba3c972b58', '2e0104aa3a ek8h4fkxne');
INSERT INTO public.signals VALUES (1798881956.7388394, '3fba3c972b58', 'e9a8c6c1c6 2e0104aa3a ek8h4fkxne');
INSERT INTO public.signals VALUES (1798881956.7429578, '3fba3c972b58', 'd1nhphsd0x 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.7493424, '3fba3c972b58', 'e9a8c6c1c6 d1nhphsd0x 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.8277745, '3fba3c972b58', 'e9a8c6c1c6 d1nhphsd0x 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.8318198, '3fba3c972b58', 'e9a8c6c1c6 d1nhphsd0x 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.8366265, '3fba3c972b58', 'e9a8c6c1c6 d1nhphsd0x h9fmwaczf0 2e0104aa3a');
INSERT INTO public.signals VALUES (1798881956.9138148, '3fba3c972b58', '48b7qsfx4d 80122d624c');
INSERT INTO public.signals VALUES (1798881956.9270175, '3fba3c972b58', '48b7qsfx4d 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881956.9479725, '3fba3c972b58', '80122d624c ddh60dp2b9');
INSERT INTO public.signals VALUES (1798881956.960836, '3fba3c972b58', '80122d624c res9secgnj');
INSERT INTO public.signals VALUES (1798881956.9747834, '3fba3c972b58', '4a7c0fcd9d 80122d624c res9secgnj');
INSERT INTO public.signals VALUES (1798881956.9887466, '3fba3c972b58', '80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881956.9956338, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.0075686, '3fba3c972b58', '80122d624c 6p5qeny9pj');
INSERT INTO public.signals VALUES (1798881957.071077, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c 3c8gj2bp6m');
INSERT INTO public.signals VALUES (1798881957.0931404, '3fba3c972b58', '80122d624c gsw8en0wn8');
INSERT INTO public.signals VALUES (1798881957.1075354, '3fba3c972b58', '4a7c0fcd9d 80122d624c gsw8en0wn8');
INSERT INTO public.signals VALUES (1798881957.1184623, '3fba3c972b58', '80122d624c y61z6rqgmx');
INSERT INTO public.signals VALUES (1798881957.129603, '3fba3c972b58', '48b7qsfx4d 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.1693566, '3fba3c972b58', '4a7c0fcd9d 80122d624c res9secgnj');
INSERT INTO public.signals VALUES (1798881957.185612, '3fba3c972b58', '4a7c0fcd9d 80122d624c res9secgnj');
INSERT INTO public.signals VALUES (1798881957.2020397, '3fba3c972b58', '4a7c0fcd9d 80122d624c res9secgnj');
INSERT INTO public.signals VALUES (1798881957.2422438, '3fba3c972b58', '80122d624c 6p5qeny9pj');
INSERT INTO public.signals VALUES (1798881957.2544403, '3fba3c972b58', '80122d624c 6p5qeny9pj');
INSERT INTO public.signals VALUES (1798881957.26329, '3fba3c972b58', '4a7c0fcd9d 80122d624c gsw8en0wn8');
INSERT INTO public.signals VALUES (1798881957.2949076, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.3077064, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.3201768, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.337176, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.349622, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.3636725, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.3759701, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.3842332, '3fba3c972b58', '4a7c0fcd9d 80122d624c 61an7m9t8e');
INSERT INTO public.signals VALUES (1798881957.4133282, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.4247, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.4356287, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.4449768, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.4539614, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.4634967, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.4719048, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.4801364, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.4906762, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.5010157, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.5212514, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.5416887, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.560331, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.5769832, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.5952973, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.6162872, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.6397688, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.6647751, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.6899288, '3fba3c972b58', 'gwz4zfhvy7 4a7c0fcd9d 80122d624c');
INSERT INTO public.signals VALUES (1798881957.7745004, '3fba3c972b58', '80122d624c y61z6rqgmx');
INSERT INTO public.signals VALUES (1798881957.8194616, '3fba3c972b58', '80122d624c y61z6rqgmx');
INSERT INTO public.signals VALUES (1798881958.0277438, '3fba3c972b58', '94m402dqxk 6b83c6309f 6c22a3ec06 pnac3cwb0j');
INSERT INTO public.signals VALUES (1798881958.0510159, '3fba3c972b58', '6b83c6309f 6c22a3ec06 pnac3cwb0j');
INSERT INTO public.signals VALUES (1798881958.059565, '3fba3c972b58', '6b83c6309f 6c22a3ec06 pnac3cwb0j');
INSERT INTO public.signals VALUES (1798881958.1152916, '3fba3c972b58', '6b83c6309f fsxkc4hrsg trk8t1wecy 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.1375496, '3fba3c972b58', '6b83c6309f fsxkc4hrsg 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.148463, '3fba3c972b58', '6b83c6309f fsxkc4hrsg 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.1836362, '3fba3c972b58', '933617h64k 6b83c6309f 6c22a3ec06 atsjbwz3ey');
INSERT INTO public.signals VALUES (1798881958.2130692, '3fba3c972b58', '933617h64k 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.2224355, '3fba3c972b58', '933617h64k 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.2676146, '3fba3c972b58', '6b83c6309f ff5054169d z128kytv1j vhvstkp6xm');
INSERT INTO public.signals VALUES (1798881958.2796655, '3fba3c972b58', 'ff5054169d 6b83c6309f z128kytv1j');
INSERT INTO public.signals VALUES (1798881958.289893, '3fba3c972b58', '6b83c6309f ff5054169d z128kytv1j');
INSERT INTO public.signals VALUES (1798881958.3237586, '3fba3c972b58', '72yddskhe7 900ce2c412 6b83c6309f 7jxwy3mg45');
INSERT INTO public.signals VALUES (1798881958.344611, '3fba3c972b58', '900ce2c412 6b83c6309f 7jxwy3mg45');
INSERT INTO public.signals VALUES (1798881958.3804917, '3fba3c972b58', '900ce2c412 6b83c6309f 7jxwy3mg45');
INSERT INTO public.signals VALUES (1798881958.416608, '3fba3c972b58', '16v8gv9x04 ff5054169d 6c22a3ec06 w47q3vzk8j');
INSERT INTO public.signals VALUES (1798881958.4579945, '3fba3c972b58', 'ff5054169d 6c22a3ec06 w47q3vzk8j');
INSERT INTO public.signals VALUES (1798881958.4800906, '3fba3c972b58', 'ff5054169d 6c22a3ec06 w47q3vzk8j');
INSERT INTO public.signals VALUES (1798881958.656398, '3fba3c972b58', 'qn509tjhkt 5c1wg2qy1p 4c601dc59e 9b4686c4d8');
INSERT INTO public.signals VALUES (1798881958.7075043, '3fba3c972b58', '5c1wg2qy1p 4c601dc59e 9b4686c4d8');
INSERT INTO public.signals VALUES (1798881958.731812, '3fba3c972b58', 'mwng44pms1 6b83c6309f');
INSERT INTO public.signals VALUES (1798881958.7767165, '3fba3c972b58', 'j4nqhjzyzc 6b83c6309f');
INSERT INTO public.signals VALUES (1798881958.7872095, '3fba3c972b58', '73ghhkvza9 6b83c6309f');
INSERT INTO public.signals VALUES (1798881958.796971, '3fba3c972b58', 'j4nqhjzyzc 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.8079448, '3fba3c972b58', '73ghhkvza9 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.8189976, '3fba3c972b58', '73ghhkvza9 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.8247411, '3fba3c972b58', '73ghhkvza9 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.8302953, '3fba3c972b58', 'j4nqhjzyzc 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881958.8348176, '3fba3c972b58', 'af7e2faef6 y1t6snaztz');
INSERT INTO public.signals VALUES (1798881958.839564, '3fba3c972b58', 'af7e2faef6 y1t6snaztz');
INSERT INTO public.signals VALUES (1798881958.936002, '3fba3c972b58', 'cnndmwvh9h');
INSERT INTO public.signals VALUES (1798881958.9571574, '3fba3c972b58', 'jmarehfwmw 6b83c6309f');
INSERT INTO public.signals VALUES (1798881958.9726555, '3fba3c972b58', 'jmarehfwmw 6b83c6309f');
INSERT INTO public.signals VALUES (1798881958.9857795, '3fba3c972b58', 'jmarehfwmw 6b83c6309f');
INSERT INTO public.signals VALUES (1798881959.010086, '3fba3c972b58', 'cnndmwvh9h');
INSERT INTO public.signals VALUES (1798881959.0333648, '3fba3c972b58', 'cnndmwvh9h');
INSERT INTO public.signals VALUES (1798881959.0470495, '3fba3c972b58', '6t4ypfc9qa 0e9c85f745');
INSERT INTO public.signals VALUES (1798881959.059028, '3fba3c972b58', '6t4ypfc9qa 0e9c85f745');
INSERT INTO public.signals VALUES (1798881959.077034, '3fba3c972b58', '0e9c85f745 nq8d0azqa1');
INSERT INTO public.signals VALUES (1798881959.0912445, '3fba3c972b58', '0e9c85f745 nq8d0azqa1');
INSERT INTO public.signals VALUES (1798881959.1049664, '3fba3c972b58', 'cnndmwvh9h');
INSERT INTO public.signals VALUES (1798881959.6365361, '3fba3c972b58', '0e9c85f745 nq8d0azqa1');
INSERT INTO public.signals VALUES (1798881959.666548, '3fba3c972b58', 'cnndmwvh9h');
INSERT INTO public.signals VALUES (1798881959.7031686, '3fba3c972b58', 'kaxxag0kqx');
INSERT INTO public.signals VALUES (1798881959.7087235, '3fba3c972b58', '6b83c6309f 8y5tpdkc6z');
INSERT INTO public.signals VALUES (1798881959.7135577, '3fba3c972b58', '6b83c6309f 8y5tpdkc6z');
INSERT INTO public.signals VALUES (1798881959.7232602, '3fba3c972b58', '6b83c6309f 8y5tpdkc6z');
INSERT INTO public.signals VALUES (1798881959.73728, '3fba3c972b58', 'kaxxag0kqx');
INSERT INTO public.signals VALUES (1798881959.7522492, '3fba3c972b58', 'kaxxag0kqx');
INSERT INTO public.signals VALUES (1798881959.7629058, '3fba3c972b58', '0e9c85f745 f1jjnjg6pm');
INSERT INTO public.signals VALUES (1798881959.7694678, '3fba3c972b58', '0e9c85f745 f1jjnjg6pm');
INSERT INTO public.signals VALUES (1798881959.7770164, '3fba3c972b58', 'bg44q7sdng 0e9c85f745');
INSERT INTO public.signals VALUES (1798881959.7818975, '3fba3c972b58', 'bg44q7sdng 0e9c85f745');
INSERT INTO public.signals VALUES (1798881959.7996864, '3fba3c972b58', 'kaxxag0kqx');
INSERT INTO public.signals VALUES (1798881959.84954, '3fba3c972b58', 'e0wav9tafe');
INSERT INTO public.signals VALUES (1798881959.8633635, '3fba3c972b58', '6b83c6309f 8yz0kwnjq3');
INSERT INTO public.signals VALUES (1798881959.8691392, '3fba3c972b58', '6b83c6309f 8yz0kwnjq3');
INSERT INTO public.signals VALUES (1798881959.873786, '3fba3c972b58', '6b83c6309f 8yz0kwnjq3');
INSERT INTO public.signals VALUES (1798881959.8891299, '3fba3c972b58', 'e0wav9tafe');
INSERT INTO public.signals VALUES (1798881959.902584, '3fba3c972b58', 'e0wav9tafe');
INSERT INTO public.signals VALUES (1798881959.9086146, '3fba3c972b58', '9s8ywfcyd3 0e9c85f745');
INSERT INTO public.signals VALUES (1798881959.915998, '3fba3c972b58', '9s8ywfcyd3 0e9c85f745');
INSERT INTO public.signals VALUES (1798881959.9214697, '3fba3c972b58', '0e9c85f745 fp568113ew');
INSERT INTO public.signals VALUES (1798881959.928836, '3fba3c972b58', '0e9c85f745 fp568113ew');
INSERT INTO public.signals VALUES (1798881960.1156468, '3fba3c972b58', 'e0wav9tafe');
INSERT INTO public.signals VALUES (1798881960.4437056, '3fba3c972b58', '0e9c85f745 fp568113ew');
INSERT INTO public.signals VALUES (1798881960.4569292, '3fba3c972b58', 'e0wav9tafe');
INSERT INTO public.signals VALUES (1798881960.4770525, '3fba3c972b58', 'g801yrsaap');
INSERT INTO public.signals VALUES (1798881960.4812908, '3fba3c972b58', '6b83c6309f 2xtprqqc7y');
INSERT INTO public.signals VALUES (1798881960.4857178, '3fba3c972b58', '6b83c6309f 2xtprqqc7y');
INSERT INTO public.signals VALUES (1798881960.4898076, '3fba3c972b58', '6b83c6309f 2xtprqqc7y');
INSERT INTO public.signals VALUES (1798881960.4987981, '3fba3c972b58', 'g801yrsaap');
INSERT INTO public.signals VALUES (1798881960.5079305, '3fba3c972b58', 'g801yrsaap');
INSERT INTO public.signals VALUES (1798881960.5118747, '3fba3c972b58', '0e9c85f745 j5nhf2gefz');
INSERT INTO public.signals VALUES (1798881960.5164585, '3fba3c972b58', '0e9c85f745 j5nhf2gefz');
INSERT INTO public.signals VALUES (1798881960.5214338, '3fba3c972b58', '0e9c85f745 bf9g84yk3r');
INSERT INTO public.signals VALUES (1798881960.5255706, '3fba3c972b58', '0e9c85f745 bf9g84yk3r');
INSERT INTO public.signals VALUES (1798881960.5408218, '3fba3c972b58', '2027-01-15');
INSERT INTO public.signals VALUES (1798881960.5512676, '3fba3c972b58', 'acs39q2r6k 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881960.556633, '3fba3c972b58', 'acs39q2r6k 6c22a3ec06');
INSERT INTO public.signals VALUES (1798881960.5732963, '3fba3c972b58', '6e0990bb3b');
INSERT INTO public.signals VALUES (1798881960.8607798, '3fba3c972b58', 'mc9kb8tvtt wjesmkjdb7 ff5054169d 4c601dc59e');
INSERT INTO public.signals VALUES (1798881960.8759894, '3fba3c972b58', 'wjesmkjdb7 ff5054169d 4c601dc59e');
INSERT INTO public.signals VALUES (1798881960.881815, '3fba3c972b58', 'wjesmkjdb7 ff5054169d 4c601dc59e');
INSERT INTO public.signals VALUES (1798881960.9091246, '3fba3c972b58', 'ff5054169d apvdnparcd 6b83c6309f gvk9h3q6rz');
INSERT INTO public.signals VALUES (1798881960.935035, '3fba3c972b58', 'g801yrsaap');
INSERT INTO public.signals VALUES (1798881960.9383209, '3fba3c972b58', '6b83c6309f ff5054169d gvk9h3q6rz');
INSERT INTO public.signals VALUES (1798881960.954133, '3fba3c972b58', '2027-01-15');
INSERT INTO public.signals VALUES (1798881961.0631526, '3fba3c972b58', '80122d624c mqhtyhfveh');
INSERT INTO public.signals VALUES (1798881961.0698824, '3fba3c972b58', '80122d624c 4a7c0fcd9d mqhtyhfveh');
INSERT INTO public.signals VALUES (1798881961.0771537, '3fba3c972b58', '80122d624c 7b7831eff7');
INSERT INTO public.signals VALUES (1798881961.0863142, '3fba3c972b58', '4a7c0fcd9d 80122d624c 7b7831eff7');
INSERT INTO public.signals VALUES (1798881961.0952575, '3fba3c972b58', '80122d624c axdkfmq3ca');
INSERT INTO public.signals VALUES (1798881961.1029367, '3fba3c972b58', '80122d624c 4a7c0fcd9d axdkfmq3ca');
INSERT INTO public.signals VALUES (1798881961.1401548, '3fba3c972b58', '80122d624c 4a7c0fcd9d mqhtyhfveh');
INSERT INTO public.signals VALUES (1798881961.1536381, '3fba3c972b58', '80122d624c 4a7c0fcd9d mqhtyhfveh');
INSERT INTO public.signals VALUES (1798881961.1631424, '3fba3c972b58', '80122d624c 4a7c0fcd9d mqhtyhfveh');
INSERT INTO public.signals VALUES (1798881961.1873295, '3fba3c972b58', '4a7c0fcd9d 80122d624c 7b7831eff7');
INSERT INTO public.signals VALUES (1798881961.2016652, '3fba3c972b58', '4a7c0fcd9d 80122d624c 7b7831eff7');
INSERT INTO public.signals VALUES (1798881961.207508, '3fba3c972b58', '80122d624c 4a7c0fcd9d axdkfmq3ca');
INSERT INTO public.signals VALUES (1798881961.2542777, '3fba3c972b58', '597a4c48a6 07f6672903 n6p3fzby23');
INSERT INTO public.signals VALUES (1798881961.2661989, '3fba3c972b58', '597a4c48a6 07f6672903 n6p3fzby23');
INSERT INTO public.signals VALUES (1798881961.273462, '3fba3c972b58', '597a4c48a6 07f6672903 n6p3fzby23');
INSERT INTO public.signals VALUES (1798881961.2784688, '3fba3c972b58', '597a4c48a6 8ebpc9cahf 07f6672903 n6p3fzby23');
INSERT INTO public.signals VALUES (1798881961.286188, '3fba3c972b58', '597a4c48a6 8ebpc9cahf 07f6672903 n6p3fzby23');
INSERT INTO public.signals VALUES (1798881961.2942736, '3fba3c972b58', '62297a3857 597a4c48a6 7j947qapq9');
INSERT INTO public.signals VALUES (1798881961.2992117, '3fba3c972b58', '62297a3857 597a4c48a6 7j947qapq9');
INSERT INTO public.signals VALUES (1798881961.3073006, '3fba3c972b58', '62297a3857 597a4c48a6 k78k6eyqh3');
INSERT INTO public.signals VALUES (1798881961.3144245, '3fba3c972b58', '62297a3857 c38p2n7wx8 07f6672903');
INSERT INTO public.signals VALUES (1798881961.3212388, '3fba3c972b58', '62297a3857 c38p2n7wx8 07f6672903');
INSERT INTO public.signals VALUES (1798881961.3310945, '3fba3c972b58', '1662156hf4 597a4c48a6 07f6672903');
INSERT INTO public.signals VALUES (1798881961.3360364, '3fba3c972b58', '1662156hf4 597a4c48a6 07f6672903');
INSERT INTO public.signals VALUES (1798881961.3787508, '3fba3c972b58', '62297a3857 597a4c48a6 7j947qapq9');
INSERT INTO public.signals VALUES (1798881962.8270369, '3fba3c972b58', 'fee7d3a484 k5egd3qs0j');
INSERT INTO public.signals VALUES (1798881962.8307996, '3fba3c972b58', 'bad57cdbc6 7794wxrs4b');
INSERT INTO public.signals VALUES (1798881962.8343296, '3fba3c972b58', 'z9y3bm27e8 e13bc50dac');
INSERT INTO public.signals VALUES (1798881962.8516102, '3fba3c972b58', 'wy06ftwbyb');
INSERT INTO public.signals VALUES (1798881962.8638911, '3fba3c972b58', 'wy06ftwbyb');
INSERT INTO public.signals VALUES (1798881963.9345534, 'b07951e77649', '5774c2613a 9bf9c5verq hreezghs8f e13bc50dac');
INSERT INTO public.signals VALUES (1798881963.960478, 'b07951e77649', '5774c2613a 9bf9c5verq e13bc50dac');
INSERT INTO public.signals VALUES (1798881963.9752123, 'b07951e77649', '5774c2613a 9bf9c5verq e13bc50dac');
INSERT INTO public.signals VALUES (1798881964.0275152, 'b07951e77649', 'e13bc50dac kxd6hfx7ea');
INSERT INTO public.signals VALUES (1798881964.0400517, 'b07951e77649', 'e13bc50dac kxd6hfx7ea');
INSERT INTO public.signals VALUES (1798881964.046579, 'b07951e77649', 'e13bc50dac kxd6hfx7ea');


--
-- Data for Name: statistiques; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.statistiques VALUES ('1k52x65qhxnghcx9908vb3r6m1f', 'puissance4', 'classique', 1, 0, 0);
INSERT INTO public.statistiques VALUES ('1k52x65qhxqrppxadd4czrwrp85', 'puissance4', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qj7c1d7nsh454zfsq5k0', 'mastermind', 'classique', 4, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qj7efar2v3xjn0pzjfvh', 'mastermind', 'classique', 2, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52x65qj7gnqxbeh3x6g1rghvt', 'mastermind', 'classique', 1, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52x65qj7k1w76awfxevg0c6ak', 'mastermind', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhxnghcx9908vb3r6m1f', 'allumettes', 'classique', 1, 0, 0);
INSERT INTO public.statistiques VALUES ('1k52x65qhxqrppxadd4czrwrp85', 'allumettes', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhxnghcx9908vb3r6m1f', 'encheres', 'classique', 0, 1, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhxqrppxadd4czrwrp85', 'encheres', 'classique', 0, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52x65qhxnghcx9908vb3r6m1f', 'chasse', 'classique', 0, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52x65qhxqrppxadd4czrwrp85', 'chasse', 'classique', 0, 0, 1);


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies VALUES ('cotes:mastermind:classique', -1600, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 28, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 39, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjf93e7gk5cnndmwvh9h', 27, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 28, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 39, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjjcw7fxz3kaxxag0kqx', 27, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjmhy4hbgte0wav9tafe', 28, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjmhy4hbgte0wav9tafe', 27, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjq5n857sag801yrsaap', 28, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjq5n857sag801yrsaap', 27, 1);
INSERT INTO public.tallies VALUES ('2027-01-15', 27, 1);
INSERT INTO public.tallies VALUES ('1k52x7zx5w7zhhdbawy06ftwbyb', 13, 2);


--
-- Data for Name: to_archive; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.to_archive VALUES (1800000661.0013618, '1k52x7zx544287jx4wjesmkjdb7');
INSERT INTO public.to_archive VALUES (1800000661.0014324, '1k52x7zx559twnv98mqhtyhfveh');
INSERT INTO public.to_archive VALUES (1800000661.0014477, '1k52x7zx55jkcttw37b7831eff7');
INSERT INTO public.to_archive VALUES (1800000661.0014515, '1k52x7zx55tef3p83axdkfmq3ca');
INSERT INTO public.to_archive VALUES (1800000661.0014706, '1k52x7zx57kgh6q1vn6p3fzby23');
INSERT INTO public.to_archive VALUES (1800000691.002184, '1k52x8wgpstyp1bwt9bf9c5verq');
INSERT INTO public.to_archive VALUES (1800000691.0021973, '1k52x8wgpteys2h45kxd6hfx7ea');


--
-- Data for Name: to_unlist; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.to_unlist VALUES ('allumettes', '1k52x7zx5w0ddtx9d7794wxrs4b');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES ('aa3ba62ce9e8f94854fc2280122d624c', 0, '1k52x65qhxnghcx9908vb3r6m1f', NULL, NULL, 'aa3ba62ce9e8f94854fc2280122d624c');
INSERT INTO public.tokens VALUES ('80f90e9a96708072aa09814a7c0fcd9d', 0, '1k52x65qhxqrppxadd4czrwrp85', NULL, NULL, '80f90e9a96708072aa09814a7c0fcd9d');
INSERT INTO public.tokens VALUES ('e3ea7aa554d76bdf7ebfde6c22a3ec06', 0, '1k52x65qj7efar2v3xjn0pzjfvh', NULL, NULL, 'e3ea7aa554d76bdf7ebfde6c22a3ec06');
INSERT INTO public.tokens VALUES ('9bb3fb649e3151ee7fb40dff5054169d', 0, '1k52x65qj7gnqxbeh3x6g1rghvt', NULL, NULL, '9bb3fb649e3151ee7fb40dff5054169d');
INSERT INTO public.tokens VALUES ('bcb9eafecc7fad07188abc4c601dc59e', 0, '1k52x65qj7k1w76awfxevg0c6ak', NULL, NULL, 'bcb9eafecc7fad07188abc4c601dc59e');
INSERT INTO public.tokens VALUES ('66d758ec8ff4c536dd2876af7e2faef6', 0, '1k52x65qj7ntsm9c0g7qxbbd1a3', NULL, NULL, '66d758ec8ff4c536dd2876af7e2faef6');
INSERT INTO public.tokens VALUES ('4a0ce0c6af27fd6d548c399b4686c4d8', 0, '1k52x65qj7q6vnaxg9hratysgkr', NULL, NULL, '4a0ce0c6af27fd6d548c399b4686c4d8');
INSERT INTO public.tokens VALUES ('2b723c991e2a6d26da09486b83c6309f', 0, '1k52x65qj7c1d7nsh454zfsq5k0', NULL, '63871b23ed818bce5c6bde8b58ea8cba', '2b723c991e2a6d26da09486b83c6309f');
INSERT INTO public.tokens VALUES ('63871b23ed818bce5c6bde8b58ea8cba', 1, '1k52x65qj7c1d7nsh454zfsq5k0', '1e93fabb6e0fa1b624dfb318e423ff6fedd8803cff9cc926ecef0a888dbf12b149cb302ab28bd2080a523037673bc83445', NULL, '2b723c991e2a6d26da09486b83c6309f');
INSERT INTO public.tokens VALUES ('3d65c75cb4b071d0edcd59597a4c48a6', 0, '1k52x7zx57eznpkacyqg6wz3n4h', NULL, NULL, '3d65c75cb4b071d0edcd59597a4c48a6');
INSERT INTO public.tokens VALUES ('56a04fef80a40326c9c46962297a3857', 0, '1k52x7zx57fwyx3yneavdg2xw54', NULL, NULL, '56a04fef80a40326c9c46962297a3857');
INSERT INTO public.tokens VALUES ('3c0fa7905173ed0c3e983807f6672903', 0, '1k52x7zx57hqrxvq66ra46nmpmw', NULL, NULL, '3c0fa7905173ed0c3e983807f6672903');
INSERT INTO public.tokens VALUES ('372c5cd85364072472c0c8de141a3fa8', 0, '1k52x7zx57eznpkacyqg6wz3n4h', NULL, NULL, '3d65c75cb4b071d0edcd59597a4c48a6');
INSERT INTO public.tokens VALUES ('609c3e6ee780445ab0c321e13bc50dac', 0, '1k52x7zx5vjn2p4aaybscagh96j', NULL, NULL, '609c3e6ee780445ab0c321e13bc50dac');
INSERT INTO public.tokens VALUES ('1dc43595825a21c579bfd35774c2613a', 0, '1k52x7zx5vp2s006qyb05kvj6a9', NULL, NULL, '1dc43595825a21c579bfd35774c2613a');


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: archives archives_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.archives
    ADD CONSTRAINT archives_pkey PRIMARY KEY (partie_id, numero);


--
-- Name: concours concours_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.concours
    ADD CONSTRAINT concours_pkey PRIMARY KEY (id);


--
-- Name: cotes cotes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cotes
    ADD CONSTRAINT cotes_pkey PRIMARY KEY (profil, jeu, regles);


--
-- Name: erasures erasures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (profil);


--
-- Name: evenements evenements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.evenements
    ADD CONSTRAINT evenements_pkey PRIMARY KEY (partie_id, numero);


--
-- Name: fins fins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fins
    ADD CONSTRAINT fins_pkey PRIMARY KEY (concours, numero, manche);


--
-- Name: heartbeats heartbeats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (worker, jeu);


--
-- Name: liaisons liaisons_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.liaisons
    ADD CONSTRAINT liaisons_pkey PRIMARY KEY (hash);


--
-- Name: manches manches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.manches
    ADD CONSTRAINT manches_pkey PRIMARY KEY (concours, numero, manche);


--
-- Name: offers offers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (id);


--
-- Name: outages outages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (jeu, began);


--
-- Name: participants participants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (partie_id, token_hash);


--
-- Name: parties parties_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.parties
    ADD CONSTRAINT parties_pkey PRIMARY KEY (id);


--
-- Name: places places_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_pkey PRIMARY KEY (concours, numero);


--
-- Name: profils profils_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profils
    ADD CONSTRAINT profils_pkey PRIMARY KEY (id);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (key);


--
-- Name: rencontres rencontres_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rencontres
    ADD CONSTRAINT rencontres_pkey PRIMARY KEY (jour, profils);


--
-- Name: resultats resultats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.resultats
    ADD CONSTRAINT resultats_pkey PRIMARY KEY (partie_id, profil);


--
-- Name: retouches retouches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.retouches
    ADD CONSTRAINT retouches_pkey PRIMARY KEY (token_hash, date);


--
-- Name: signals signals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signals
    ADD CONSTRAINT signals_pkey PRIMARY KEY (date, writer);


--
-- Name: statistiques statistiques_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.statistiques
    ADD CONSTRAINT statistiques_pkey PRIMARY KEY (profil, jeu, regles);


--
-- Name: tallies tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (ranking, score);


--
-- Name: to_archive to_archive_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.to_archive
    ADD CONSTRAINT to_archive_pkey PRIMARY KEY (date, partie_id);


--
-- Name: to_unlist to_unlist_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.to_unlist
    ADD CONSTRAINT to_unlist_pkey PRIMARY KEY (jeu, partie_id);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);


--
-- Name: ix_concours_fin; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_concours_fin ON public.concours USING btree (settled, date_fin);


--
-- Name: ix_concours_organisateur; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_concours_organisateur ON public.concours USING btree (organisateur, ordre);


--
-- Name: ix_cotes_classement; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_cotes_classement ON public.cotes USING btree (jeu, regles, cote, profil) WHERE (parties >= 5);


--
-- Name: ix_liaisons_date_fin; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_liaisons_date_fin ON public.liaisons USING btree (date_fin);


--
-- Name: ix_liaisons_identity; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_liaisons_identity ON public.liaisons USING btree (identity);


--
-- Name: ix_manches_partie; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_manches_partie ON public.manches USING btree (partie_id);


--
-- Name: ix_manches_unscored; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_manches_unscored ON public.manches USING btree (concours, partie_id) WHERE (score IS NULL);


--
-- Name: ix_offers_identity; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_offers_identity ON public.offers USING btree (identity);


--
-- Name: ix_offers_pool; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_offers_pool ON public.offers USING btree (pool, id);


--
-- Name: ix_participants_activite; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_participants_activite ON public.participants USING btree (token_hash, jeu, statut, activite, partie_id);


--
-- Name: ix_participants_pool; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_participants_pool ON public.participants USING btree (token_hash, pool) WHERE (pool IS NOT NULL);


--
-- Name: ix_participants_revanche; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_participants_revanche ON public.participants USING btree (token_hash, revanche) WHERE (revanche IS NOT NULL);


--
-- Name: ix_participants_statut; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_participants_statut ON public.participants USING btree (token_hash, jeu, statut, partie_id);


--
-- Name: ix_participants_token; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_participants_token ON public.participants USING btree (token_hash, jeu, partie_id);


--
-- Name: ix_parties_echeance; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_parties_echeance ON public.parties USING btree (jeu, echeance) WHERE (echeance IS NOT NULL);


--
-- Name: ix_parties_joignables; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_parties_joignables ON public.parties USING btree (jeu, joignable) WHERE (joignable IS NOT NULL);


--
-- Name: ix_parties_publiques; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_parties_publiques ON public.parties USING btree (jeu, id) WHERE publique;


--
-- Name: ix_parties_regles; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_parties_regles ON public.parties USING btree (jeu, regles, statut, id) WHERE publique;


--
-- Name: ix_parties_statut; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_parties_statut ON public.parties USING btree (jeu, statut, id) WHERE publique;


--
-- Name: ix_places_classement; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_places_classement ON public.places USING btree (concours, total, numero);


--
-- Name: ix_places_identity; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_places_identity ON public.places USING btree (identity, ordre);


--
-- Name: ix_places_invitation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_places_invitation ON public.places USING btree (concours, invitation) WHERE (invitation IS NOT NULL);


--
-- Name: ix_places_nom; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_places_nom ON public.places USING btree (concours, nom_key);


--
-- Name: ix_profils_date_activite; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_profils_date_activite ON public.profils USING btree (date_activite);


--
-- Name: ix_profils_pseudo_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_profils_pseudo_key ON public.profils USING btree (pseudo_key);


--
-- Name: ix_receipts_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_receipts_date ON public.receipts USING btree (date);


--
-- Name: ix_resultats_cotes; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_resultats_cotes ON public.resultats USING btree (profil, jeu, regles, ordre) WHERE (mu IS NOT NULL);


--
-- Name: ix_resultats_ordre; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_resultats_ordre ON public.resultats USING btree (ordre) WHERE (ordre IS NOT NULL);


--
-- Name: ix_resultats_own; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_resultats_own ON public.resultats USING btree (profil, date, partie_id) WHERE (ordre IS NULL);


--
-- Name: ix_resultats_pending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_resultats_pending ON public.resultats USING btree (date, partie_id) WHERE (ordre IS NULL);


--
-- Name: ix_retouches_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_retouches_date ON public.retouches USING btree (date);


--
-- Name: ix_tokens_identity; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_tokens_identity ON public.tokens USING btree (identity) WHERE (successor IS NULL);


--
-- Name: ix_tokens_profil; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_tokens_profil ON public.tokens USING btree (profil) WHERE (profil IS NOT NULL);


--
-- PostgreSQL database dump complete
--

\unrestrict 3nA07mElSFn9WhWIx0eHMi0v4b2nA2g8fvbOzncMUZria2sOJGZkbi7TMFwD78k

