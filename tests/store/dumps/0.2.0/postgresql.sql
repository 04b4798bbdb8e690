--
-- PostgreSQL database dump
--

\restrict BClJu6bFV5n4sUwB6jV88sFRCEg2VcrXFy2IjNJfoHExALqoGgelUWDjuWpNOdI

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
    regles character varying NOT NULL COLLATE pg_catalog."C",
    cote integer NOT NULL,
    ecart integer NOT NULL,
    parties integer NOT NULL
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
-- Name: leases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.leases (
    worker character varying NOT NULL COLLATE pg_catalog."C",
    until double precision NOT NULL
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
-- Name: participants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.participants (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    token_hash character varying NOT NULL COLLATE pg_catalog."C",
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    statut character varying NOT NULL COLLATE pg_catalog."C",
    sieges integer DEFAULT 0 NOT NULL,
    revanche character varying COLLATE pg_catalog."C",
    pool character varying COLLATE pg_catalog."C"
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
    profil character varying COLLATE pg_catalog."C"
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
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    hash character varying NOT NULL COLLATE pg_catalog."C",
    generation integer NOT NULL,
    profil character varying COLLATE pg_catalog."C",
    origin character varying COLLATE pg_catalog."C",
    successor character varying COLLATE pg_catalog."C"
);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0004');


--
-- Data for Name: archives; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.archives VALUES ('1k52wm9h00dx461d1dkppn493e3', 16, 1, '\x78bb9d40e81f33e402a616632834d23104968786160608a08304492ae0a3f20faf4429ac89d10d0f67a7fca4c152d2c3ca7458618e52f2135792e32aab0d695e5613f2b211562f43ab2f749f93e163d243c088500818121fe946a444ba11f64807d7ebd05a1e1c2e8339ca89f1b011560fa3b66350d33a2e1fe38a64d29b28c6286140fb56055220a1779c0cb34d8dca732d330caaf20a132b8a0dcb530ab22d538dcb8b8c53946a63016ef8a3f6');
INSERT INTO public.archives VALUES ('1k52wm9h02e59r4t87be4nq79sx', 9, 1, '\x78bb9d40e81f33e402e5341d431d131d43605968686180003a504852c11e957f78254a214d8c6e78f83ae5271155c2231b8ab585835ab2e3ac0dbd83c155a06930a555a0b98e91692c72418b64a3118a8d2e601bcd9c29b5d142c7c804978dc6c8365ab8c02a7c2348856f016f01047aa0bbc210c9154644b8c254c7c81cc51544d509a9e9893944d509a05a00250f80ea04a488456ff61a669b1a95e75a66181a1658561a2417546554256767e599a4199a03130d00ffe6ef17');
INSERT INTO public.archives VALUES ('1k52wm9h06gheee9y74281srntk', 22, 1, '\x78bb9d40e81f33e402a616431d632468042c130d2d0c1040070d9254d0fbe497a294d9c4688607b7cffbfd7b1349d66e0cd3feb8b9ff71f3eac15265c02a0758ad805285105725105b09186254024654ae0408058111d62080d68be82141460810f631c16acf98a08f8d49f1b1318148073710a0cd057038e0f230156b7643e2d3b51129e9da08d98ba84d20d4d44df74825211913e36323ac3e8637ef90e31412d3842295f4e61bc19c4b423a26c6cbc658bd0c2bac60d18bec775afb99b6ad4c1d63503b130031cf3cb0');
INSERT INTO public.archives VALUES ('1k52wm9h08p7drfhdkmsgn6resr', 9, 1, '\x78bb9d40e81f33e402e5341d431d131d43605968686180003a504852c1ee935f8a524613a3191ebc3eeff7ef4d24aa884736166b1307b568c7591d3aba80eb4093604aeb40731d23d358e49216c94623641b2d82c1361a39536aa3858e91092e1b8d916df47606db18e841a98d963a46c62836125501a4a627e6105501808a7c94040faa00902211bd8d6b986d6a549e6b9961685e99985b51956a56959c9264566c5092640a4c20009642ea8a');
INSERT INTO public.archives VALUES ('1k52wm9h0askmaacdfenm8fqpjr', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b0304d001553ea414e83e875726925ba83f6eee7fdcbc7a2814edc495dcb8ca66439a97cdd1b81b8f468804079343b19c98b21c4be245d88337e1d6c60200698cc9e0');
INSERT INTO public.archives VALUES ('1k52wm9h0bjtqnvmj5ga1e5zqm2', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b0304d001553ea414e88f9bfb1f37af26b758f739bc32712814edc495dcb8ca66439a97cdd144351e617228961353966349bc087b9012ae115a590e2ac901b3a9c9df');
INSERT INTO public.archives VALUES ('1k52wm9h0c9q4tb76cfn345vaag', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b0304d001553ea414e88f9bfb1f37af26b758f739bc32712814edf84b6ef4b2d810a32c36a072591c8dbbb168844860303914cb8929bbb12456843d78136a6d2c00512ec57f');
INSERT INTO public.archives VALUES ('1k52wm9h0d0t5yzcf65zxz339j6', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b0304d001553ea414e83e875726925ba83f6e5af3b869fd5028da4929b9d14b66238c92d980ca257334eea6a31122b9c1e4502c27a624c7927411f6e04db6b5b10002c4c945');
INSERT INTO public.archives VALUES ('1k52wm9h0dqz112c66qtjncmdhn', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b0304d001553ea414e801a0dc416ea9ee737865e25028d9892bb87115cd86342f9aa3896a3bc2e4502c27a628c7927611f620a55b23b4a21c5490030053e2c7d9');
INSERT INTO public.archives VALUES ('1k52wm9h0ee6vekz3m7nrq0wvc1', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b0304d001553ea414e88f9bd63c6e5a4f6eb1feb8b9ff71f3eaa150b8e32abbc92f9f8da85c3e4713d58084c9a1584e4c798e250123ec414abc4668e539a83407009840cca5');
INSERT INTO public.archives VALUES ('1k52wm9h0f6qapbpxc4fbm4hkb5', 6, 1, '\x78bb9d40e81f33e48a3601e634ae68430b030400563ca414e60f964c7db0b4f1c192750f966c22b760f7cb7fbf7f2f2d4b777cad29981c4a49494ce186253611f620c5a4115ae1062ada00edaa820d');
INSERT INTO public.archives VALUES ('1k52wm9h0fran0ghxfc2d82zw8g', 9, 1, '\x78bb9d40e81fc596c14d43310c86ef1da3e71eecd88e9d1d58a187173b913874044e1d803950c7e8285d840052251ef05aa052e343149fe2dff1ff0557e3b5d088349c100dce0b37f016bf32f587e3cbf459a1b61b307bfcf82c44038848a9b17685c91ab6acb5b90853cf79f804e4884ea6aca9d6ae15338538928f7c89f5558439b7eab47f3eed0f3f5fc7c47ba64a96b420abba1360052b8242c41e24d2bda37b54c98cc4ad4cc466d6d4a997f53df1b3c49bbfd0e5bbd39c2cfc852c7063b25cd2222da27886e4f76d598b798578a1c26b70f7bff97edabe02301c1f47');
INSERT INTO public.archives VALUES ('1k52wm9h0gea4eyb9p8wach147f', 34, 1, '\x78bb9d40e81fb5983d4ec4400c467bce3245c69edf325a0a94ada22d11c516880689068ec231a8291057c89948d6091a238d3560b2dd16abb75fec7976c65edda2413b6bd0a6eefb63e7c9f31b9b4fafd3c7f4367d4eef7ff5faf9e5f969fb2d7da9dabdfc67d531e768b6817ab64503feae3468418492b88cd19998d4c464c0d5885812c7d38538dc6889d900d688ae240622469108ca8c9eaf2b54c8ac7eac52c8c091870b723cec993296c844447fda336462447aac5eccd840c4ce00d48899f50e65746ae2bc19d81ad1762572a076cd6a2418e8aa48e69d812c10b59544343657914c3c40a58cda769553a2f9f112b130517b2ae598cc3d233d59dba999ced8546532fbf46b4c750379636315c9ec13d7312236504b35c594cc3e799d95ea9e155332fd384ae9b583444ec9fc73a494c3aeb504e61fa4f639aa4fa69412987fb677fa5d6b09cc3f9e6a89da350483b1a18a64fee9699680ba96d1d8fa76c7f4e3a89641b44f4b2dc594cc3e816ad9ab91622d997d32a51c773d97c0ecb36eeaea9d521c25c0ec03d4b141ed58696202b7cf75c34ea91d98c8ec93b681f9ff8b41d3c5cffdc3f9b1e9e267b9ea612fbacbc5cf1706549bfe');
INSERT INTO public.archives VALUES ('1k52wm9h0hbbegcwj4c484k28bv', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b033830d401553ea414e83e8757260eb6c2193b8d51fa122e420d0815a186c47bcb88146f19217b0bad5681d639e01a889c1a051b0f3d284c08040531150005291e540300001079d75b');
INSERT INTO public.archives VALUES ('1k52wm9h0j471nqtqfjv2h9jfk2', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b03383004563ca414e651f987572af882b247de602b9f6125328c0fa1c92980b1f1d00b5f138cc2d700a5f025a6bca42081800a4c00b41794ca');
INSERT INTO public.archives VALUES ('1k52wm9h0jcder4cfy0xfqdyhrn', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b033830d401553ea414e851f987572af882b248de602ba3b1d3f80b61f462d510a358352054ac1a12ef4723d4ca9370bb4f87e242186210be021854fc02000965aff5');
INSERT INTO public.archives VALUES ('1k52wm9h0m153j1gsj50q7eyy7g', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b033830d401553ea414e83e8757260eb6c2193b8d51fa122e420d0815a186c47bcb88146f19217b0b5ac9c06a15682503ae81c8a951b0f1d083c28440501053015090e2413500000f89d75b');
INSERT INTO public.archives VALUES ('1k52wm9h0mttqny78afp193kc9a', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b03383004563ca414e651f987572af882b247de60299f61452fac4486d1e0829a9cf2171b0fbdec35c1287b0d50ca5e628a4b0ad207a8bc0400eb1a943f');
INSERT INTO public.archives VALUES ('1k52wm9h0ntmbfpqbagpteshk57', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b033830d401553ea414e83e8757260eb6c2193b8dbff4452f4f0d31ca530342e5a921f17e3422c58f46d8fc8856e5802972ea176c3cf4b030211016c4540714a47f507d0000d468db3a');
INSERT INTO public.archives VALUES ('1k52wm9h0pfb3ate4mbgst7pvw4', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b03383004563ca414e651f987572af882b247de60299fa125302a052eacc9297cb1f1d00b5e138c82d700a5e025a6aca42071800a4b00974193ba');
INSERT INTO public.archives VALUES ('1k52wm9h0pqhqf5j0h09fhhqhaf', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b033830d401553ea414e851f987572af882b248de602ba3b1d3a414c2e885ac1146216b40a8903524dec746a85529e156a00ec54532c4207cc531a8300600a9d3b39c');
INSERT INTO public.archives VALUES ('1k52wm9h0r23v5dch6c53043m00', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b033830d401553ea414e83e8757260eb6c2193b8d51fa122e420d0815a186c47bcb88146f19217b0b5aab40ab1c2805a972c8a951b0f1d083c28440501053015090e2413500003936d787');
INSERT INTO public.archives VALUES ('1k52wm9h0rre92ebh816m3m9gv2', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b03383004563ca414e651f987572af882b247de60299f61452fb4248615d7602e39c52f361e7ad16b8251f41aa014bdc4949614240f5071090087f09423');
INSERT INTO public.archives VALUES ('1k52wm9h0sjrvwwk30dyx4mh2qh', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b03383004563ca414e68f9bfb1f37af1e2c4533b42c462b83c15c720a5e6c3cf442d704a3d035402974892927294818a082120067c1930f');


--
-- Data for Name: concours; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.concours VALUES ('1k52wm9h0gprfk27wtt21vd08m6', '1k52wm9h0gpjftyf573rnc08mc6', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '535dd4d39f7325137b13c67ca0c19a748a47a3d79b5e027346bf33a3a00011f7', 3, 13, 3, 3, false, true, true, false, 1800000000.000534, 1800000000.0006027, 'Défi class-closed', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', '1k52wm9h0kcx97ac6sqgxf7r3d2', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', 'e68ecfb31df3dafb858083660b77ad7e12754e15c6c680c90ad947233eadcb9d', 3, 13, 3, 3, false, true, false, false, 1800000000.00062, 1800604800.001, 'Défi class-open', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52wm9h0nbrjkwk3na4wf0ar6j', '1k52wm9h0nb8bnpdd93sbt2ewcp', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '003d63f7a0bda448ae71a9dca2f74c3cc1c96a65859e2febfa9946ceb4609b9e', 3, 13, 2, 2, false, false, true, false, 1800000000.0006828, 1800000000.0007381, 'Défi public-closed', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52wm9h0qk2mkpdkc0z0fzmrhh', '1k52wm9h0qkf5jrz0hx586075mw', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '730c4babe1ce3b8c0b4178cda3bd04490dac61b663c0c5a5aeffe424c5b64612', 3, 13, 2, 2, false, false, false, false, 1800000000.0007553, 1800604800.001, 'Défi public-open', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('2027-01-15', '1k521szpr00cd1d5jkx0aa8tan3', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '9ceb6180480bf309d32856d3bd8b47a040842f9d7a1e8a1b8a43b58fc72a777f', 3, 13, 1, 1, false, false, false, false, 1799971200, 1800057600, 'Concours du jour', NULL, NULL);


--
-- Data for Name: cotes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cotes VALUES ('1k52wm9h0a4g4qsbzc3mapc26ah', 'classique', 1619, 186, 5);
INSERT INTO public.cotes VALUES ('1k52wm9h0a62hgw6swadwyexg6n', 'classique', 1512, 189, 4);
INSERT INTO public.cotes VALUES ('1k52wm9h0aafpye3hcf1a801efp', 'classique', 1443, 197, 1);
INSERT INTO public.cotes VALUES ('1k52wm9h0a8jg5t2k912v6t5pf8', 'classique', 1456, 191, 3);


--
-- Data for Name: evenements; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.evenements VALUES ('1k52wm9h00221t3yh25p273sgkw', 1, 1800000000.0000038, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h006ejxt3ax6zqhfvknt', 1, 1800000000.0000076, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h006ejxt3ax6zqhfvknt', 4, 1800000000.0000114, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0znqaxs1wdpk9e3wr3d', 1, 1800000000.0000648, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0235whqrt3tf8r4j437', 1, 1800000000.0000687, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h026e6nfhfb1c1rtnc8d', 1, 1800000000.0000725, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h026e6nfhfb1c1rtnc8d', 3, 1800000000.0000763, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h11p9y0cpzhzckjn4f17', 1, 1800000000.000122, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h006ejxt3ax6zqhfvknt', 7, 1800000000.000126, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h006ejxt3ax6zqhfvknt', 8, 1800000000.0001297, '[{"type":"nouveau_jeton","siege":2,"couleur":"ROUGE"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h026e6nfhfb1c1rtnc8d', 4, 1800000000.0001335, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h026e6nfhfb1c1rtnc8d', 5, 1800000000.0001373, '[{"type":"pli","tour":1,"tapis":[["6D"],["5H"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04bbey0chfw8571w7ar', 1, 1800000000.0001411, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04bbey0chfw8571w7ar', 3, 1800000000.000145, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04bbey0chfw8571w7ar', 4, 1800000000.0001488, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04q50xm7tazz8p4b21a', 1, 1800000000.0001526, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04q50xm7tazz8p4b21a', 2, 1800000000.0001564, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04q50xm7tazz8p4b21a', 5, 1800000000.0001602, '[{"type":"ajouter_joueur","siege":3,"nom":"Carol","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04q50xm7tazz8p4b21a', 8, 1800000000.000164, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04q50xm7tazz8p4b21a', 10, 1800000000.0001678, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"nouveau_tour","siege":3,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05afm9x59fz00bfed0v', 4, 1800000000.0001755, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"knuth","bot":"knuth"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05afm9x59fz00bfed0v', 10, 1800000000.0001793, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1},{"type":"nouveau_code","siege":2,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05nxt8303x663d3bnbs', 3, 1800000000.000183, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"auto","bot":"auto"},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05nxt8303x663d3bnbs', 4, 1800000000.000187, '[{"type":"pli","tour":1,"tapis":[["3S"],["KD"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05xep7d4z6kewknqjq9', 1, 1800000000.0001907, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05xep7d4z6kewknqjq9', 2, 1800000000.0001945, '[{"type":"ajouter_joueur","siege":2,"nom":"L�a","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h064dcftay6sf2cfqe8x', 1, 1800000000.0001984, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h064dcftay6sf2cfqe8x', 2, 1800000000.0002022, '[{"type":"ajouter_joueur","siege":2,"nom":"L�a","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h064dcftay6sf2cfqe8x', 5, 1800000000.000206, '[{"type":"ajouter_joueur","siege":3,"nom":"ハル","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h08fw0aefbkcrftm25kb', 1, 1800000000.0002728, '[{"type":"ajouter_joueur","siege":1,"nom":"ハル","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h08fw0aefbkcrftm25kb', 3, 1800000000.0002766, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h17yamxze6zcdb6s0tb5', 1, 1800000000.0003223, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0fgfvnrewknja8126j7', 1, 1800000000.0004978, '[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"9628e0bd2757f254c6b57044778b8ffba8097a85149ffc82d34fc0379e6a29fe"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0fm5kmjsfkag5b4xpr5', 1, 1800000000.0005016, '[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"44531329b45ccd601b91e8ff3a6d5bcad4a251bba56c4fdb58a9985534e30bd8"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0fm5kmjsfkag5b4xpr5', 4, 1800000000.0005093, '[{"type":"ajouter_joueur","siege":2,"nom":"ハル","bot":null,"empreinte":"71ac12b2f0177d723874a5b151d49504c415e947c1437e559167c78c7aa86a27"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0fm5kmjsfkag5b4xpr5', 7, 1800000000.0005245, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0n1djsqgphj7s6ha9z8', 3, 1800000000.0006733, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0n1djsqgphj7s6ha9z8', 6, 1800000000.000677, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0rzjg44zxknhq2hj23r', 3, 1800000000.0007992, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0rzjg44zxknhq2hj23r', 6, 1800000000.000805, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wp3pk409kfvwsa9b7vhc8m1', 4, 1800000061.0008316, '[{"type":"ajouter_joueur","siege":1,"nom":"कुमल","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"ガク","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wp3pk409kfvwsa9b7vhc8m1', 7, 1800000061.0008411, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wp3pk409kfvwsa9b7vhc8m1', 9, 1800000061.000845, '[{"type":"abandon","siege":1,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[2],"perdants":[1]}}]');
INSERT INTO public.evenements VALUES ('1k52wp3pk4pbvdp5n4zy58dwdx1', 4, 1800000061.0008545, '[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wp3pk4pbvdp5n4zy58dwdx1', 7, 1800000061.0008621, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');


--
-- Data for Name: fins; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: leases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.leases VALUES ('21cddb7330b9', 1798610684.8244483);


--
-- Data for Name: manches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.manches VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 1, 1, '1k52wm9h0hbbegcwj4c484k28bv', 2);
INSERT INTO public.manches VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 2, 1, '1k52wm9h0j471nqtqfjv2h9jfk2', 1);
INSERT INTO public.manches VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 2, 2, '1k52wm9h0jcder4cfy0xfqdyhrn', 13);
INSERT INTO public.manches VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 1, 1, '1k52wm9h0m153j1gsj50q7eyy7g', 2);
INSERT INTO public.manches VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 2, 2, '1k52wm9h0n1djsqgphj7s6ha9z8', NULL);
INSERT INTO public.manches VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 2, 1, '1k52wm9h0mttqny78afp193kc9a', 1);
INSERT INTO public.manches VALUES ('1k52wm9h0nbrjkwk3na4wf0ar6j', 1, 1, '1k52wm9h0ntmbfpqbagpteshk57', 2);
INSERT INTO public.manches VALUES ('1k52wm9h0nbrjkwk3na4wf0ar6j', 2, 1, '1k52wm9h0pfb3ate4mbgst7pvw4', 1);
INSERT INTO public.manches VALUES ('1k52wm9h0nbrjkwk3na4wf0ar6j', 2, 2, '1k52wm9h0pqhqf5j0h09fhhqhaf', 13);
INSERT INTO public.manches VALUES ('1k52wm9h0qk2mkpdkc0z0fzmrhh', 1, 1, '1k52wm9h0r23v5dch6c53043m00', 2);
INSERT INTO public.manches VALUES ('1k52wm9h0qk2mkpdkc0z0fzmrhh', 2, 2, '1k52wm9h0rzjg44zxknhq2hj23r', NULL);
INSERT INTO public.manches VALUES ('1k52wm9h0qk2mkpdkc0z0fzmrhh', 2, 1, '1k52wm9h0rre92ebh816m3m9gv2', 1);
INSERT INTO public.manches VALUES ('2027-01-15', 1, 1, '1k52wm9h0sjrvwwk30dyx4mh2qh', 1);


--
-- Data for Name: offers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: participants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.participants VALUES ('1k52wm9h00221t3yh25p273sgkw', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h006ejxt3ax6zqhfvknt', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h006ejxt3ax6zqhfvknt', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0znqaxs1wdpk9e3wr3d', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h00dx461d1dkppn493e3', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h00dx461d1dkppn493e3', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'terminee', 4, '1k52wm9h0znqaxs1wdpk9e3wr3d', NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0235whqrt3tf8r4j437', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h026e6nfhfb1c1rtnc8d', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h026e6nfhfb1c1rtnc8d', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h11p9y0cpzhzckjn4f17', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h02e59r4t87be4nq79sx', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h02e59r4t87be4nq79sx', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'terminee', 4, '1k52wm9h11p9y0cpzhzckjn4f17', NULL);
INSERT INTO public.participants VALUES ('1k52wm9h04bbey0chfw8571w7ar', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h04bbey0chfw8571w7ar', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h04q50xm7tazz8p4b21a', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'en_cours', 8, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h04q50xm7tazz8p4b21a', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h04q50xm7tazz8p4b21a', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h05afm9x59fz00bfed0v', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h05nxt8303x663d3bnbs', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h05xep7d4z6kewknqjq9', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h05xep7d4z6kewknqjq9', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_attente', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h064dcftay6sf2cfqe8x', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'en_cours', 8, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h064dcftay6sf2cfqe8x', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h064dcftay6sf2cfqe8x', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h06gheee9y74281srntk', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'terminee', 8, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h06gheee9y74281srntk', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h06gheee9y74281srntk', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h08fw0aefbkcrftm25kb', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h08fw0aefbkcrftm25kb', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h17yamxze6zcdb6s0tb5', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h08p7drfhdkmsgn6resr', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h08p7drfhdkmsgn6resr', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'terminee', 4, '1k52wm9h17yamxze6zcdb6s0tb5', NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0askmaacdfenm8fqpjr', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0askmaacdfenm8fqpjr', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0bjtqnvmj5ga1e5zqm2', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0bjtqnvmj5ga1e5zqm2', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0c9q4tb76cfn345vaag', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0c9q4tb76cfn345vaag', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0d0t5yzcf65zxz339j6', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0d0t5yzcf65zxz339j6', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0dqz112c66qtjncmdhn', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0dqz112c66qtjncmdhn', 'a8e485dee6a54f7acd637b900ce2c412', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0ee6vekz3m7nrq0wvc1', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0ee6vekz3m7nrq0wvc1', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0f6qapbpxc4fbm4hkb5', 'bcb9eafecc7fad07188abc4c601dc59e', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0f6qapbpxc4fbm4hkb5', '4a0ce0c6af27fd6d548c399b4686c4d8', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0fgfvnrewknja8126j7', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_attente', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0fm5kmjsfkag5b4xpr5', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0fm5kmjsfkag5b4xpr5', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'en_cours', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0fran0ghxfc2d82zw8g', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0fran0ghxfc2d82zw8g', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0gea4eyb9p8wach147f', '66d758ec8ff4c536dd2876af7e2faef6', 'bataille', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0hbbegcwj4c484k28bv', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0j471nqtqfjv2h9jfk2', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0jcder4cfy0xfqdyhrn', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0m153j1gsj50q7eyy7g', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0mttqny78afp193kc9a', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0n1djsqgphj7s6ha9z8', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0ntmbfpqbagpteshk57', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0pfb3ate4mbgst7pvw4', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0pqhqf5j0h09fhhqhaf', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0r23v5dch6c53043m00', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0rre92ebh816m3m9gv2', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0rzjg44zxknhq2hj23r', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h0sjrvwwk30dyx4mh2qh', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wp3pk409kfvwsa9b7vhc8m1', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 4, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wp3pk409kfvwsa9b7vhc8m1', 'bcb9eafecc7fad07188abc4c601dc59e', 'mastermind', 'terminee', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wp3pk4pbvdp5n4zy58dwdx1', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'en_cours', 2, NULL, NULL);
INSERT INTO public.participants VALUES ('1k52wp3pk4pbvdp5n4zy58dwdx1', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_cours', 4, NULL, 'mastermind classique 60');


--
-- Data for Name: parties; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.parties VALUES ('1k52wm9h00221t3yh25p273sgkw', 'mastermind', 'en_attente', true, 1, 0, NULL, 1800000000.0000038, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000002,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"292d91c8ff5952a5105f4a959502ecb51460ce1ec534648b9d52890fe30229d8","statut":"en_attente","sieges":[[1,"Alice",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}', 'classique', 0, 1800003600.0000038);
INSERT INTO public.parties VALUES ('1k52wm9h006ejxt3ax6zqhfvknt', 'mastermind', 'en_cours', true, 8, 1, 1800003600, 1800000000.0001297, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000057,"publique":true,"delai":3600,"version":8,"echeance":1800003600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"47769d44995c060a9fd0d84c84607d1425ae6cabde6d86d47e05228d38d7796a","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["4446 1122:00","6465"],"brouillon":"1"}}}', 'classique', 4, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h00dx461d1dkppn493e3', 'mastermind', 'terminee', true, 16, 2, NULL, 1800000000.0000648, 'zeLudQOgfo1W8kBotUfmHV1IWNU75SZTHDiWFFXlxY2Sua2Coa2gaYmBhBY4jLDGlZJhtalSea5lhUJVXmFhRbFieUpBtmWpcXmScolQLABQllj8=', 'zeLudQOgfvZZNSgQxEIWv0ngASb1Kajqz9BiKi0olQRl0/AFbvJHn8GJWMyKDzh8uzCIhRRb1KN738jd/NbGMLIVEK4UYkzI0ogW/qLLu8l/4WufzRuxj/fkD+fYiyXafZ7RKmO7yTXi7f9TXZ5rqwyo3np54E7y/bXtCf7Ot+2iLVgKsI3fuXMS6QzTraGJk4knioH653cTc8efX/0uJg5CIyShqikKdx4WhwXJgo14smnDNKQbSPtYFGlc2VJRcYUwuSjJOgczl+uN9D2gu1uUQa7Yi4OoYaLCfNBDw4BKxJBoiI/npTc6VwaV7GQNYaBl4F5Q+AePO7HI=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0znqaxs1wdpk9e3wr3d', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000000.0000648, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000648,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52wm9h00dx461d1dkppn493e3"},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"7ee8cd7668fe1387f9b88c687fea2d4b63090d621ccc3dabe06a249ebdd979e7","statut":"en_attente","sieges":[[1,"Zoé",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0235whqrt3tf8r4j437', 'bataille', 'en_attente', true, 1, 0, NULL, 1800000000.0000687, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000668,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"6c8ca00555644a6223b56cdca68eccec1a8d8e152aa4095dc40de0df629aa930","statut":"en_attente","sieges":[[1,"Alice",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, 1800003600.0000687);
INSERT INTO public.parties VALUES ('1k52wm9h026e6nfhfb1c1rtnc8d', 'bataille', 'en_cours', true, 5, 2, 1800003600, 1800000000.0001373, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000706,"publique":true,"delai":3600,"version":5,"echeance":1800003600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"c2bc247233d94a9aa003a8c59ec6be8fbbfdddc1b6a90b58533878431e164c5a","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["AC QS KH 9C 7C 10C 9S AH 2H KC 4C 8S JS 6C 7D KD 4H 6H KS 8D 7H 8C 10D JC 10S 6D 5H",""],["JD QH 9H 5S AS 2C AD 4S 9D 8H 5D 7S 5C 3D 3C QD 4D 2S 2D 6S 10H 3S QC 3H JH",""]],"prets":[0,0],"repere":[1,"ecd97a9e2d48b67d46d878aba65/bc95e2e49857533c4226a3c3b"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["6D"],["5H"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}}}}', 'classique', 6, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h11p9y0cpzhzckjn4f17', 'bataille', 'en_attente', false, 1, 0, NULL, 1800000000.000122, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000122,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52wm9h02e59r4t87be4nq79sx"},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"6aec9b60e9ec8962e7a7f7c8ea4ed5558572f23b3bc1e5ee23d26181ff0d183e","statut":"en_attente","sieges":[[1,"Zoé",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h02e59r4t87be4nq79sx', 'bataille', 'terminee', true, 9, 3, NULL, 1800000000.000122, 'zeLudQOgfwx8v1KwVjQlETFT+4ZWURY5TfhLl8ZOanphDVHEFKqBQoofc2DEy1zUw1DU0DTGwsALHEpa4UjLMNjUqz7XMMDQssKw0SC6oyqhKzs7KM0kzNFeqBQA/z5Zm', 'zeLudQOgfrZbBbhwhDIZfxco5agcMxhy3cEC7pxG3SjkAA0obtcmpVVPlgfocfbF6u2k0Wm2zq6qjGZDBMhYa//5e75inq6tT89pTVVQWNRljC+pidJ/EKAXLqeqbnp83+8GxXOgxf7xUol8neaXurP76yd8q9eC/Te3h8fax3X38bIZyV6dr9oL09jU9uLleJ92G9gMHVmpDFNQXbtRUI2kjotJfPhx63Hn3m3+RiP+JHbjWCDNRs8zWL2pMyzK6GkzVYmkSC63BYVixJa5aYRuWqVQ2CjuqQlzoEo15f//zx1905t19fU1qVh3gt9DfnEOkXQAXgBLYCJsI2wxqkinALKsZTAIOsAmg5RUzyHYATuAyuAQ+wy6DlTEChT+45RPM4isBJWwAk2GzDyvuETDDHMFFsGIGwATbBCjrEj+KU4ZthDnBTg7OoBNQBI7HAKe9u5ZvDXFyN0x6cWR7LbWR4a61KeycX+xCb3lpvpluTS8em7MeK8rvW8+R3/dnVcY16+0zOvjqA+rxC/vN6Rj61Ar69AXQZ6+1kw799PQLuglC0Q==', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h04bbey0chfw8571w7ar', 'bataille', 'en_cours', false, 4, 1, NULL, 1800000000.0001488, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001392,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"05f0a00b390bcaafbeabd0bab00fd4df2c595fecb4ec840da4c01f138e785447","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["JH 5C 9D AC JD JS 2S 9C 4D AH KD 10S 5S 2D 3C 2C 4C 3S 8S 10D 6D 3H 7C AD 9S 8D",""],["7S 5D 3D 4H 5H 7H QH 6H 10H 6S KS 9H KH KC 6C QC 2H JC 7D AS 8C QD 8H QS 4S 10C",""]],"prets":[1,0],"repere":[0,"b59ebb294eda5232438a637e98/753457c6a6d9dd6c2b7e8c8c4a"],"periode":null,"dernier_pli":null}}}', 'classique', 4, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h04q50xm7tazz8p4b21a', 'mastermind', 'en_cours', false, 10, 1, NULL, 1800000000.0001678, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":true,"profil":null},{"siege":3,"nom":"Carol","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001507,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"448b81eaeddf4733b6d9a42166febf5e1e8972e591c77e1bf25dc76e147d991e","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,true,null],[3,"Carol",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":2,"plateaux":["1235 1122:11","5436","2643"],"brouillon":""}}}', 'classique', 8, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h05afm9x59fz00bfed0v', 'mastermind', 'en_cours', false, 10, 2, NULL, 1800000000.0001793, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"knuth","bot":"knuth","abandon":false,"profil":null}],"resultat":null,"entrainement":true,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001698,"entrainement":true,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"acb55b9b38364e441ae7f7d79d2d35b218dfff5ae5a60a9129bf47e85a7633f0","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"knuth","knuth",false,"1122 3345"]],"fin":null,"state":{"secrets":["3456","6543"],"tour":2,"courant":0,"plateaux":["3456 1122:00","6543 1122:00"],"brouillon":""}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h05nxt8303x663d3bnbs', 'bataille', 'en_cours', false, 4, 2, NULL, 1800000000.000187, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"auto","bot":"auto","abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001812,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"d2891690adb42838ea9ec999376a28b3a0cde20f3cdcf161777b481904b2f886","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"auto","auto",false,null]],"fin":null,"state":{"donne":[],"mains":[["4H JC 3C 8C 3D 10C AH AD 2S AS 7S 7C 5S 9C 2D 9D 6S 9H 4S 7H 2H 2C 5D 10S 4C",""],["6D QD 6H JS KH AC 5H 4D 8D 5C QS JD QC 8H 10D QH JH KC 7D 9S 3H 6C 10H 8S KS KD 3S",""]],"prets":[0,0],"repere":[1,"4b383aee2e7759296947225a4/6c6bde5485cbc8acbd7936a8dd3"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["3S"],["KD"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h05xep7d4z6kewknqjq9', 'mastermind', 'en_attente', false, 2, 0, NULL, 1800000000.0001945, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"L�a","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001888,"version":2,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"855792acb1bf1d7a65d95dd670a01bacb5c799f74c340611aa7924dd2553e0b6","statut":"en_attente","sieges":[[1,"Lou",null,false,null],[2,"L�a",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}', 'classique', 0, 1800003600.0001945);
INSERT INTO public.parties VALUES ('1k52wm9h064dcftay6sf2cfqe8x', 'mastermind', 'en_cours', false, 5, 1, NULL, 1800000000.000206, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"L�a","bot":null,"abandon":false,"profil":null},{"siege":3,"nom":"ハル","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001965,"version":5,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"eb4e422665ca6ebaed22b59056f9013bc5ba61707e601369b4a3910787932298","statut":"en_cours","sieges":[[1,"Lou",null,false,null],[2,"L�a",null,false,null],[3,"ハル",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["5415","4616","6524"],"brouillon":""}}}', 'classique', 2, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h06gheee9y74281srntk', 'mastermind', 'terminee', false, 22, 2, NULL, 1800000000.000269, 'zeLudQOgfIz5ejEmKF1KjxSe/lLKY8Xm/f28iWUYYw4x43Nz/uHk15VFMfomnY0xuFBuZ6xoY6hqahhhYWIGjGleEAwDLM6fE', 'zeLudQOgfpZbJTQQxEEVT6QiQ69diu2OYDDiVtysnIpgACIQYEMFMAKSAW5pDIzXDAJZ8cLkk60v1nvw3vrrVjGyFzBsFEXWGC3qYB3f2I/7CdT3MjZB26AHH8N3xygbnSDX2ElAH8uDBxeqYKsyeqlWqNtt4tgWHFpdmXEeWJkmsKNWYwBww4v8Z519N7k3EMchsaOmU25ZFc6FccojeEaKQgFCpdNXRXPr8tsTOqXgT8ZYH7lHE6en5G0ucPt7f/OhuJrycXy7n11se2en98SeJYGcRfLUITHQRI0zGF7DRSjQjkKguKjbLtChD1rClNRJbhKFroIWMsZUPPPQJoKHlQQ==', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h08fw0aefbkcrftm25kb', 'bataille', 'en_cours', false, 3, 1, NULL, 1800000000.0002766, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"ハル","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0002708,"version":3,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"da609ee7556c6defed26177c759fc0f02b1db65fea1399f46da58edcee200dee","statut":"en_cours","sieges":[[1,"ハル",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["3C KS 5S KD 5C QD 7S 2H 10C JD 8C QS 7H 2C 6H 6D KC 9S 4H QH 8H 8S AH 10H JC AD",""],["5H 4S 5D QC 9C KH 2D 10S 6C AS 6S 8D 4D 7D 10D JS 7C AC 3D 2S 4C JH 3S 9D 9H 3H",""]],"prets":[0,0],"repere":[0,"3d5d5c72ab8c7266d94c88eabe/545c9d2a6e6847ab7e324b3993"],"periode":null,"dernier_pli":null}}}', 'classique', 6, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h17yamxze6zcdb6s0tb5', 'bataille', 'en_attente', false, 1, 0, NULL, 1800000000.0003223, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0003223,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52wm9h08p7drfhdkmsgn6resr"},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"8532aa0a257b423b24507cc642bd25c14a09b158036574feb90507cf9cc9f1cf","statut":"en_attente","sieges":[[1,"Lou",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h08p7drfhdkmsgn6resr', 'bataille', 'terminee', false, 9, 3, NULL, 1800000000.0003223, 'zeLudQOgfwx8v1KwVjQlEjE9+KWVx4/N+/95EyiMoNT0xh6jyClRCocQPudFjZK5rYKhraBpiYGEFjiYskaVkmG1qVJ5rmWFoXpmYW1GValaVnJJkVmxQkmSqVAsAVcaXng==', 'zeLudQOgfrZbNThwxDMdfxeKM2oydOPERZQ7RLhc0Zw75FKhCPfQLqHi0qo/UV6iXgjRCC4sKI0WamdiOPRr//H95Yu7vrs5VULhMnNtkrHWZMFvsRh9ypryv+8zD9UEX+uBWnSfrpI6mTw5/XMnF5G/y1fVt59vaCn8xX4s72t+jr0hn18MjVN+LwTpQBg0qXIcSU3KoXKfKOjaUyt8v/820w+bn/4OE95QZtGZCZRNKFtOKFd8bEYUy6ZcuwfZWTM/IOBpTZVedMA3GqtWNPkIWCe01TDn9/O0ZrJz++f0rv8SWFfLvyX5+SBNNJgIn4AU2M5wsEGZQ5QKbBLSARDhbABewCXyC7Qw2As7gZuAILoLXe91a4ES31FmNI2zVKz1qrclopF3MGYLaRwgJJIFTFzWbYaOn6MEJ7AykvgnOIsgCpDnprr7RmOmpYkPxx7rWqm3Hp8xcesiFpKL1zaJj553vNuDHqn9o8EFcr0W6pVaFuDQ8JPV+PmCY1uJuG++L0zLfqOjkGEnH793dX+FMOS0=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0askmaacdfenm8fqpjr', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000000.0003586, 'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVJ5rmWGQaJJuUlicVJVsnJtYkGxklpihhC3SHjf3P25ejcNw5EYOitlmRhnp5WbF5Ykp5ZWpFelmeUokRCmi6UZBdJoZYItMI3NdA0NdQ9MQAwsrcKTiiloAMpeehw==', 'zeLudQOgfzZZNTgMxDIWvMuIAyLEdJ+EMXIGF43g6EioCdTEFiVUPwDkQx+AovQi0jFpEW352RPIqkWU95316f/DXgaNgOufvRRxxN4fAJ2OV487CmpCslOCo0lCaQuEsNZMJQekn5zm5JtUYuSWprU9e++ZiiEpuIGePBwklXEcc52UA5RnfLeqD0VxvDUWHqen+heAwG2UxahvvfTmTm22/j1Sz16Hb/dVONhp+k3eu/hMoEqtoBLIGxlwSufctZjCX1iIkzxwSO1Qyzm5Yakk1WY4ht8I9/AY0l6/PegI269XTevUyXW6l+kKcXcD9mTbhNG4iInUBiS9C2Cw4kBwj0Bth2uxZ', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0bjtqnvmj5ga1e5zqm2', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000000.0003834, 'zeLudQOgfGzTx8ri5/3Hzahzhi9wSAao1zDY1Ks+1zDBINDPKSC83Ky5PTCmvTK1IN8tTwhZrPodXJhIXc0hGm6SbFBYnVSUb5yYWJBuZJWYokRCliKYbUnQaoZVwhKLTzABbZBqZ6xoY6hqahhhYWIEjFVfUAgDSip6H', 'zeLudQOgfzZZNSgRBDIWv0ngAqfxUqsszeAUXqVRVN8iIMotWwdUcwHMMcwyPMhexHZtuYcZRdwayCyE88j7eH/x15Cg31eXYFOYrxH2xVTztq0JFg6r3nIOkXENJNRcxRKViTibfYQpIFiMUVMkoWV3kVlJLJuRivXg5yidw63FYxd6pYN8Nsh40D0/lsZO7aekywR0/rNOz0UrvDUX7w77PTLOo0Myf2siHgmfSzs1/woTZKLFvnRD6SpXJTCQ7CGq1FuEKCVpSToVFgZPlVMZkBwI1Qkr6G8zsN6/7zW6iykGPhTXXb1s9x5s53o6P/QNr4HvYeI/cABJfAYzXefL+FH/eAcGc7VQ=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0c9q4tb76cfn345vaag', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000000.0004063, 'zeLudQOgfGzTx8ri5/3HzauLCV8kw29SoPNcywyDRzCgjvdysuDwxpbwytSLdLE8JW7T5HF6ZiMNo5EYOiskm6SaFxUlVyca5iQXJRmaJGUokRCmi6UZBdJoZYItMI3NdA0NdQ9MQAwsrcKTiiloAzsKehw==', 'zeLudQOgfzZbNTQMxEIVbWVEAsmfGzzE10AKH8d+uhIJAOSwgcUoB1BGlDEpJI+yG1QaRhJ8bI/nk0ch64/fp/cFfR44yU10OhwPPz4D55Ktw2liFi3pV5yR7xFx9iTUXJCLlkgwm41H0xCkEW0iRCVlNkAXighPYhHrxchRQ7K2jfhk6o6Cu7bHqNfdP5bHF3TT00CGtPKzic+Kl3ieCdvt5H6HmIEMzf9UGo4TfxJ2b/8QJN5QnkwNFcskUikWsVIsC5YpBw6EB8KK1omYz7iP7GELyPiHZ33Bmt37drbdnaHP9ttHpai/VF+DM+fZn2NjztIFAGkssV3ZcDjvhUwB6B/Os7AA=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0d0t5yzcf65zxz339j6', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000000.0004292, 'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVJ5rmWGQaJJuUlicVJVsnJtYkGxklpihhC3SHjetedy0HofhyI0cFLMtstJNS4yyLQ2NysxKTAvSLJRIiFJE042C6DQzwBaZRua6Boa6hqYhBhZW4EjFFbUAhJ+diQ==', 'zeLudQOgfzZZdSkMxEIW3cnEBkvlNxjW4BR+S3EmLpVCxVBB86W4EwUW4lG7Etl5uxbb+vBmYp4RhOJPzcf7gryNHheFcbotB0jiHhk/GstPOwhKRqhk4Zu1R+xyMk5ZEVSlYG5xnpVAryuYEAu6xFQ59axKEQa2/eDpKKDATfJjbNGSe8N19eaw0z4uKmqdD08OLdDuRJc4McKVLWbS07/eRag46dONf7XSn4Td55+Y/gaJWqdVtq5NHrzkLurQeLau3EkBitUqxOUSyZE2F+mTmCdRj8si/Ac3123M+A5vN+mWzfh0u91J9Ic4YcH+mDZzHDSJhB0h8hbvlMAGfItA7/zrq/w==', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0dqz112c66qtjncmdhn', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000000.000452, 'zeLudQOgfGzTxEgDKXTiCF7khAlRqmG1qVJ5rmWGQmF5SWVlgXpaSaJSbZ2menpSlhC3SfA6vTCQu4pCMNkk3KSxOqko2zk0sSDYyS8xQIiFGES03pNg0QivgCMWmmQG2uDQy1zUw1DU0DTGwsALHKa6YBQDzzZx1', 'zeLudQOgfzZZNTgMxDIWvMuIAKP5JHHMGFlyAhfMzU4EGFYFArdQDcQ4uRlpGM0gtBXZEyi6ynGe/T+8P/jpylJvOZbtMUeY+gvtiLD3tLIuVoy+1BvPci+USSJI6lytmBpych0mQsipUtFAwFHPKMaRIOZDT/mJ3lFDg3uPrqCtnw/Nms5aXYjg+qAzpbiq6vOCBH5/SNtNo64zBVod6n6lm0aGbd7ULew3P5J3b/wQKD8HnLFpREAliVAtePSib1KLS9tdBLwqpidsmSB6geO9TG0B0GH8Dmpv9ZyesHORYYHP9/mbngDPn27bZP8AGvqcNM3AHSHwF0JojJDoFoA+dqegK', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0ee6vekz3m7nrq0wvc1', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000000.000475, 'zeLudQOgfGzTx8rhpzeOm9TjCF7klAlRrmG1qVJ5rmWGQaJGVblpilG1paFRmVmJakGahhC3WHjf3P25eTVzcIRluZpSRXm5WXJ6YUl6ZWpFulqdEQqQiGm9IEWqEVsYRilAzA2zRaWSua2Coa2gaYmBhBY5WXJELAJG6n+o=', 'zeLudQOgfzZZNSgNBEIWvMngAqf+e9i4uuqe7EgyKYHB04SY5gAdR8FBzEcc4TITEqDsLalcUxaPex/uDvw4cBVOdjy2GNt9h8MVY8bizYs7s2SRWRsVag2eB4q6gghbL5LzKNYWUVKUEy8VDzV6qdUSJawd29nSQUHCl1F/HJaT2aqFrWkWke1vrrbfT0v2E0XLR212fSv9YHxZ2s9v3mWr2OjTzrzb2oeGJvHP5n0AhGirLKBebsSB450mpqHCEnIJFS1TENTgmBkQVN2AMHKR6a91vQDNsXofN28SVnR572gzb52H7coo5c8Qdn/sH3uD3wFE0apBYLoDG+1iNjjHoHUca7VU=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0fgfvnrewknja8126j7', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000000.0004978, '{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52wm9h0a4g4qsbzc3mapc26ah"}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000000.000496,"delai":3600,"version":1,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52wm9h0a4g4qsbzc3mapc26ah"}},"partie":{"format":1,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"83e1db8f98af3675cc8f0e0ff513e83a59110353be29e386e7d8c32d0e9287d6","statut":"en_attente","sieges":[[1,"Léa",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"choix":[[2,"3632"]],"arrivees":1,"brouillon":""}}}', 'duel', 0, 1800003600.0004978);
INSERT INTO public.parties VALUES ('1k52wm9h0f6qapbpxc4fbm4hkb5', 'mastermind', 'terminee', false, 6, 1, NULL, 1800000000.000494, 'zeLudQOgfGzTx8mDJ1AdLGx8sWfdgySYcoYzcHgHqMMw2NSrPtcwwSExMK6hMNc5ITjNMtDAwTE0rUMIWd3757/fvJS4CkcxOzU61zDVONss1zMioNKjKNVciIWYRLTikWDVCK+gIxaqZAbY4NTLXNTDUNTQNMbCwAsctrhgGAJnGo3A=', 'zeLudQOgfzZbNaQQxDEZbWbaAINuybDWRHmzJYmAZsrewgRxSRDqYXHPIPaSV6SAtZNgMMxt2yc8tBt2MEELv8f2BrzOiYH5XU2EmXOYgOAGLLpNVpXIr1kSSFYXkci5VUAicSuQ2k4cFpIFQMZ9MSSNmCcwVKZOg5u39WUJxu+hve+6gFNsfWujEXMngmu3npuuPtmvcB6Hedd0B7vp07PeZatY9bJZb3RBs/5MKADUFnzRaFCHEGoOBRQ2sTsQymgYNPkaqyCwkySNYZkT2jnz4jUrG4XF8ehiH53F4mf1xdOdqleub97fX79SyJNnphn/QijvxCnz1CjmM03BESJcU8wHtj+WZ', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0fm5kmjsfkag5b4xpr5', 'mastermind', 'en_cours', false, 7, 1, 1800003600.001, 1800000000.0005245, '{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52wm9h0a4g4qsbzc3mapc26ah"},{"siege":2,"nom":"ハル","bot":null,"abandon":false,"profil":"1k52wm9h0a62hgw6swadwyexg6n"}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000000.0004997,"delai":3600,"version":7,"echeance":1800003600.001,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f","2":"e3ea7aa554d76bdf7ebfde6c22a3ec06"},"profils":{"1":"1k52wm9h0a4g4qsbzc3mapc26ah","2":"1k52wm9h0a62hgw6swadwyexg6n"}},"partie":{"format":1,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"003790874cae6786f95369d76370c39af38ac3ada4fef8e621dcad0523ff21ea","statut":"en_cours","sieges":[[1,"Léa",null,false,null],[2,"ハル",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3456 1122:00","3632"],"choix":[[2,"3632"],[1,"3456"]],"arrivees":2,"brouillon":""}}}', 'duel', 4, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0fran0ghxfc2d82zw8g', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000000.0005207, 'zeLudQOgfw4wXcI1KSZQYkxgjPodXJhIXrkqG2aZG5bmWGQaJJukmhcVJVcnGuYkFyUZmiRlK2KLrcXP/4+bVJBtuZpSRXm5WXJ6YUl6ZWpFulqc0ELFpbGZggC02jcx1DQx1DU1DDCyswLGqZ2BgiCeKAbWOoAA=', 'zeLudQOgfrZbtTQMxDIZXqRgAOXbiXDoDS9j5uKtQgbZSD5D41QGYAzEGo3QRLqcKkNqiEzRS8ieOY1l+H71/0xeqR4ohmIzCCTkJBNuwNhSZIJRT+oPDuh62A3JfVRMD/BBiOK3ECV9WpWbK4kWcs8mzpuKzlpQ5IgrlCHz1cuRozK3Dfhk6ENva1UafIy3lISJLd0j6HcHYtT1vekn9U35s+W46GUan8p9Rp9+Y4JzHYDEDqkmNUxYuqCErDu11kmzji8biNQY0aIsOjUzG5UYgerJuClNuPt7kDFf2u9f97v2CdDHn8TJUy7N6zG0daGLCmTGIcwOVPLG7X9S4Wla9qx5nyFAfjD5H1uvFdvR4eIypT3+78V4=', 'duel', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0gea4eyb9p8wach147f', 'bataille', 'terminee', false, 34, 30, NULL, 1800000000.0005322, 'zeLudQOgfwx8v1KwVjQ0IxMy5qed2n1t7bu+57cSFspJhtqlRea5lhkFicmJWepZFXlVVbmKyUVFWVqUStshLLC3JhxkN45AThanpiTlElWigMgwlBsmNQCNzXQNDXUPTEAMLK3BE6hkYGOKJVQCPe57Q', 'zeLudQOgfrZbPihQxEMZf5cOzaLqSVJLjkBzCzGnIeQ/5q4ysgijiyjyGj+HZw+Ir9DOZlV0Y1nFHxIb+k+qCqqbzffV7emKeVxdzM9r2asdQVUtujazhPEynkfvgc+oT98eLeWpidaI8qc5r72KZ429wsrzR9OnavRa55sOrg317c3OdK70/HD7/m4T/JxZIcSpiR6SXIaxmPaS1PGoeCzea4Z6FGa4uXCoJNVoxzSyLLp2c6nVUy6Xw35jA+nW9Xb+tP9bvf7CD/PHDu2cPt7OmcOLVvyz56hLM7BO2EYuIcAHWQyfYCO3BHspjm+DmNcCkmZQgA/ZhPgVs5sLDRVDCLmLrsYnYJegAGbHxII/dzPYPuGRmKMImmAAdoQJ2HjKBA1TCJoAj9rONmTDfRnAC3ZXysOExajnzCLaWaTNONdl1V+wUNVtLdlbP/6WKKybLmrt8Sbq0Jol7NVyzmRv0EqJ9ubdPKU6pbHZ090mzuadYjC6zmKTnJObgPB5/AsV3KKg=', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0hbbegcwj4c484k28bv', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000000.0005627, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOj8lzLDINEk3STwuKkqmTj3MSCZCOzxAwlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZW4IDXMzAwxBMLAEtZf8E=', 'zeLudQOgfrZbtaQMxDIZXCR2g6Muy3Rm6hGzZCYSDtA0NBDpQ5+hivQsl5Mj9uEIE/mGwwRZ6Ht5/8HVHFPzV87hCCNdnsALckJWW0aISiWvO2MjUSd0gS9KSuCpD7k9fd9kD94FOQ96ByVbePsq58mCHSmq76fRSzrhe2R7e+57i6Xgk/HRIg66NIKYBhHLn7tk6VnZky7GFjNUt+SyiTF1RkHTpCq7WxiXMzDnABxqDiyYLkSPFWrCratImjthaVxIJ5uPvQGNsQKFa7NLBJaXcK6GUNcZ5/fm2B+qFbvwCc78EZdrgWONEb6bNi8CSc34BKGvjKA==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0j471nqtqfjv2h9jfk2', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000000.0005836, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK3Aw6xkYGOIJcwAnUXrP', 'zeLudQOgfrZbbaQMxEEVbcQVmZqR5pYc0kD89YzB2QjBxTa4jjUVrQtglS7DBAmk+pQu6h3NHv/40Cn7WdmxWt993BAGYVYvXuyUSnWrMFRDAexDBmgWaF+OukQfHV9UB90zng+/g9f2j70nPpxPhZwU7yMwq6D+rSMIQadzZq6eOJVQMybWxY6nJ6sI6pqAC0a5B8WYSXP1k+bXxgRAImpmMLDT3XHQM1TBmMuzOiXtJhJQTGkFRbV1qEqdOTUsT01sg8vL2ddk8T2GPDwQHzsgBS3JgRNxMx1OENYp8A+rR1bg=', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0jcder4cfy0xfqdyhrn', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000000.0006142, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdE8AcvZmkDCRt8JQ2hYDU2MzDAFqxG5roGhrqGpiEGFlbg4NUzMDDEE9YAzsp3UQ==', 'zeLudQOgfrZbRTQMxDIZX6QAI2U5sx+zAAvCUxAlIVQGhqp2JOVis12sFd/QkioSlPMe/kv/T94d+XTQKznM7HE7KX3sEAZhUKy13SyQaeSwOCGA9iKAXgWY1cdfIA8cX1QHXTPuNPcPT23tfk+63W8KdQ9rIxCro2yrowiqyMEQa7uxuuWMNjiGbNjasnpPPrOMYVCCmMSheTYLRT+ZfG/8RAombcMoIQli1OVENUEQxWdGWo/bCDaK5sXAspjVrrqgd0IpHvQYiD6+fH6v7Y9iXMzhGaP7gxunRbx5/AwZNiAFzYkjAsMJh7hCW6HEA2djSWw==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0m153j1gsj50q7eyy7g', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000000.0006485, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOj8lzLDINEk3STwuKkqmTj3MSCZCOzxAwlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZW4IDXMzAwxBMLAEtZf8E=', 'zeLudQOgfrZbRaQMxDIZXCR2gyJIsW52hS8iW3YPjStIWAoUO1Dm6WO9CCTmShytE4AeDDUby//H9I19XiYK/epyXMOj5HSQAF9HKt7OFJSFV1dDQxFHcQDlLyVSFQPvD15V8hDHicdIBjF/48F4+K022ryg2LKdvicb5ylh5GobxUPbTx6u+teRbHcQkAqN26q7WQyUPZJpa1FDdsq8cZWmLAOdTW8JmbpxsZh2EcEdkVLbOMTSvTblpTankLKikWnoQyBZVHFgdSzOn7PMEPLZGGbFw2oKc559vuyNf8AIwsAYMScRdmGv+0rtl88RwCzq/d3bkXA==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0n1djsqgphj7s6ha9z8', 'mastermind', 'en_cours', false, 6, 2, 1800003600.001, 1800000000.000677, '{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00.001000+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000000.0006733,"delai":3600,"version":6,"echeance":1800003600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52wm9h0kc4mhhkqbpmtn9re7d","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800604800.001}},"partie":{"format":1,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"918881aaff4774d5c648da4bc0d9c852eadea5230e4a0478d74661b2cfe1af5d","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false,null]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["5355 1111:00"],"brouillon":""}}}', 'solo', 2, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0mttqny78afp193kc9a', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000000.0006695, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK3Aw6xkYGOIJcwAnUXrP', 'zeLudQOgfrZZbagQhEEW3MisIVVoPK3vIBvKnltLQ9ORBIGvKOrKx2EMI3aQJExhFf/WK93D+0a9fjYLvcTeWCOvPPaIAbKrFx90SIQtOxQEBrEcR9CLQrCbuSjw4fqgOOHN4X2yCudIyTfNLeV7ezvba1DdWEf6yiiwMFMaZ3S13rNExZtPGhtVz8p11rEEFKF2C4tUkuPjJ/mvjDSFQsZQ+ckjWBF4bGoiPF8WCqu4lkbOmntwCjtk4EEnn2KJRVKdrIPL49PlxeljDnm8IDtyQA/bkEKJ4Wrd7giOKfAEQQtYV', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0ntmbfpqbagpteshk57', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000000.0007057, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOj8lzLDINEk3STwuKkqmTj3MSCZCOzxAwlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZW4IDXMzAwxBMLAEtZf8E=', 'zeLudQOgfrZZbasMwEEW3ErqAMi+PNVlDNzF6TENCQpt+GApdUNfRjdUOJcTEHy5kQB8CCcQV53D/wdcdUfA3z+NSS9dnsALckJWW0aLcExczbORaSauDSdKcuCiDxdPXXffAQ0fD0Xbg8irvH/mz8NHfCqnvptNLPeN65ZTP+8Nw4JPLEOBn3a+tIK4dCFlwVPPAwhXZrW+dYame6qyiTKkoSLqkgqu1cSkzcw7wgcZQJgIrajEGDB5q1Fgih0ttrj2mfvyOvlLk5ubUUFgbNk0SqTKtMc7Lz7c/UC904xeY+wWl6zY4zhZhM222AkvO+QWOluQW', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0pfb3ate4mbgst7pvw4', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000000.000723, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK3Aw6xkYGOIJcwAnUXrP', 'zeLudQOgfrZZbasQwDEW3Misokq2H1T10A/2zrYgyoSnMT9bUdXRjkwylJDSUKYxB/rUv6B7OP/r1q1HwfZ6WUbSfb2QB2DSLj6slQpacmgMCWGQR9CYwWC8cSrxg/NAccOQ0v9sbTO1yHucxT5XmgHqR80Yq0l9SUYWB0vJmuNXAnh1zNR3YsHstvpOONacAlVtOvBsENz3ZbzY+kAHevESmFJ5qQQ1iI7FiJYuShmrp0kCBeOVvwobQtXLzGIaGLd/DkNePr8/Tyxp2eiA3cAMO2IODmdNpvZ4JjiByBYkt1mk=', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0pqhqf5j0h09fhhqhaf', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000000.0007496, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdE8AcvZmkDCRt8JQ2hYDU2MzDAFqxG5roGhrqGpiEGFlbg4NUzMDDEE9YAzsp3UQ==', 'zeLudQOgfrZZRTgMhEIav0gMYM8MMA+MdvIA+AQMx3bgmfdkz9RxeTLpt6q7dxJpIwgsv8AP/l+8P/bppFFzGY5/BSbiegwRgUa243S0RVmecDRBAG4mgZYGqJfoW2HeOb6oDDt5N7/oGYz7sh2mgMfHUIB1kv7AK920V7sYqknhg1/dspqlhIUNKGqpXLJairazjFFSA4xwU7ybB7Cfrr43/CAEKYGgolaKJoiSl4nxfqTWD9Gus2lq2kENkcBwoEnHPLMg152L3QOTl4/O4ez6FHS/gmKH5gxvnR394/Q0YbkEMWBODBXGHfTw52KLHF8cM0tE=', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0r23v5dch6c53043m00', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000000.0007782, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOj8lzLDINEk3STwuKkqmTj3MSCZCOzxAwlGoQ4oQA3NjMwwBbgRua6Boa6hqYhBhZW4IDXMzAwxBMLAEtZf8E=', 'zeLudQOgfrZZRasMwDIavUnaAIUu2bO0Mu4Qs2QuEQLs9DAo70M6xiy0pozQ0DxlUYIzBBiP0ffz/4OuOKPir53nlDHz9BzHADVplmy2sGclEQkNlR3YFiYVrIWMC6U9fd+EjjAk/JxlA41s8fdSz0aRHQ9Zhub0VNK5PTiNO49FHgzP08/Q+DHsziHKCiNKpu2gPRh5IJbckwVyLrzLK0haGWC5tCbu9cUkzaxDCA5VhrbPHjsG5mbum7LkDqiRq5MRSUVJrqaYqBkYpl4513lv1KBn2KOf151sf6Be8EQysBZMQ4yHMNY/0YTm8RNiSzi9LWOU+', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0rzjg44zxknhq2hj23r', 'mastermind', 'en_cours', false, 6, 2, 1800003600.001, 1800000000.000805, '{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00.001000+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000000.0007992,"delai":3600,"version":6,"echeance":1800003600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52wm9h0qk2mkpdkc0z0fzmrhh","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800604800.001}},"partie":{"format":1,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"96ff0aceb2ba45e15e945e038056d89627992801497e50587cf4b17f7c161ad4","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false,null]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["1224 1111:10"],"brouillon":""}}}', 'solo', 2, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0rre92ebh816m3m9gv2', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000000.0007954, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrb0DDl1DwGpsZGGALXiNzXQNDXUPTEAMLK3Aw6xkYGOIJcwAnUXrP', 'zeLudQOgfrZZLasMwFEW3khWU+76SuoduoDN9IgzG/U0K2VHX0Y3VDiXYxJQUIpAGmkgX3j2cf/TrqlH4XQ/zDons8g9xYFUt2++WuyZuWhoISF3cqRXHMdVoPajNHN9VBxqNP6c04H3kaXxrY8UJ/TR9DMPKKvgvq8huUJ7f7C3lTlUaSU7haIlqy7FtrGMJ6tB4Dko3k+DsJ9vRpjtCAIaunU0liJIZauES3UJRF7YADRWcYhewK4xF5qvsNTojlnwLRJ5fv78OT0vYlzuCg1bkwJYcbmSH5XhU7FHkB3ny1Ec=', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wm9h0sjrvwwk30dyx4mh2qh', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000000.000822, 'zeLudQOgfw4wXcL2KGiWGtI2Sx839j5tXExe0SobZpkbluZYZBolmRhnp5WbF5Ykp5ZWpFelmeUo0CHNyg9zIXNfAUNfQNMTAwgoc9HoGBoZ44gEAL9SDFA==', 'zeLudQOgfrZYxDsIwDEWvgthBdhzbDbdJGgckBAtDYWDqATgIx+Ii0IqhVTsUiUjOEGWx5ff0f+BrQhR8z/ZTFVY0oInncTKyqDEy+6ySclFLJZvUzkWyGmR9n+QNPLJrTuEAUdxh38ilibm52XUv5+73XLZw4HQDuEFemDIGc+tZ6Ftjla61xeT3eWS8yvhH6ClnQigaQjHvPSVlriGFaIoKkliwMFTMhFX4vFiOIZgPpQhwIVsijVf7eLXPPzoCB5KAsSSIhVfdtfMwJ4w35/XSvA==', 'solo', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wp3pk409kfvwsa9b7vhc8m1', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000061.000845, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"कुमल","bot":null,"abandon":true,"profil":"1k52wm9h0aafpye3hcf1a801efp"},{"siege":2,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52wm9h0a8jg5t2k912v6t5pf8"}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[2],"perdants":[1]},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:01:01.001000+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000061.0008316,"delai":60,"version":9,"token_hashes":{"1":"bcb9eafecc7fad07188abc4c601dc59e","2":"9bb3fb649e3151ee7fb40dff5054169d"},"profils":{"1":"1k52wm9h0aafpye3hcf1a801efp","2":"1k52wm9h0a8jg5t2k912v6t5pf8"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"8674d8294355a585871d55eef7ebe4d3b5d64aa9ab119f13ce5a28f9e740de4e","statut":"terminee","sieges":[[1,"कुमल",null,true,null],[2,"ガク",null,false,null]],"fin":["abandon",[2]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["2262 1234:10","1235"],"brouillon":""}}}', 'classique', 0, NULL);
INSERT INTO public.parties VALUES ('1k52wp3pk4pbvdp5n4zy58dwdx1', 'mastermind', 'en_cours', false, 7, 1, 1800000121.001, 1800000061.0008621, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52wm9h0a8jg5t2k912v6t5pf8"},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52wm9h0a4g4qsbzc3mapc26ah"}],"resultat":null,"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:01:01.001000+00:00","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000061.0008545,"delai":60,"version":7,"echeance":1800000121.001,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52wm9h0a8jg5t2k912v6t5pf8","2":"1k52wm9h0a4g4qsbzc3mapc26ah"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"55b6c74121cace3c5e2a304b1a94b7e8ca2ccacc37f599588de6bd99a7505bae","statut":"en_cours","sieges":[[1,"ガク",null,false,null],[2,"Léa",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["4656 1122:00","3662"],"brouillon":""}}}', 'classique', 4, NULL);


--
-- Data for Name: places; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.places VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 3, '1k52wm9h0gpjftyf573rnc08mc6', 'absent', 'Absent', '', 39, 'p9qj-bg8k-010k', NULL, NULL);
INSERT INTO public.places VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 1, '1k52wm9h0gpjftyf573rnc08mc6', 'léa', 'Léa', '2', 28, 'pcgk-k6t8-btd4', '2b723c991e2a6d26da09486b83c6309f', '1k52wm9h0a4g4qsbzc3mapc26ah');
INSERT INTO public.places VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 2, '1k52wm9h0gpjftyf573rnc08mc6', 'zoé martin', 'Zoé Martin', '1 13', 27, '58bc-xh9f-sct2', '66492d4bd01009f3661db60e9c85f745', NULL);
INSERT INTO public.places VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 3, '1k52wm9h0kcx97ac6sqgxf7r3d2', 'absent', 'Absent', '', 39, '5bx1-7b3m-s9qb', NULL, NULL);
INSERT INTO public.places VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 1, '1k52wm9h0kcx97ac6sqgxf7r3d2', 'léa', 'Léa', '2', 28, 'weg3-2zg0-pa92', '2b723c991e2a6d26da09486b83c6309f', '1k52wm9h0a4g4qsbzc3mapc26ah');
INSERT INTO public.places VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 2, '1k52wm9h0kcx97ac6sqgxf7r3d2', 'zoé martin', 'Zoé Martin', '1', 27, 'vx84-4h5x-yb1e', '66492d4bd01009f3661db60e9c85f745', NULL);
INSERT INTO public.places VALUES ('1k52wm9h0nbrjkwk3na4wf0ar6j', 1, '1k52wm9h0nb8bnpdd93sbt2ewcp', 'léa', 'Léa', '2', 28, NULL, '2b723c991e2a6d26da09486b83c6309f', '1k52wm9h0a4g4qsbzc3mapc26ah');
INSERT INTO public.places VALUES ('1k52wm9h0nbrjkwk3na4wf0ar6j', 2, '1k52wm9h0nb8bnpdd93sbt2ewcp', 'zoé martin', 'Zoé Martin', '1 13', 27, NULL, '66492d4bd01009f3661db60e9c85f745', NULL);
INSERT INTO public.places VALUES ('1k52wm9h0qk2mkpdkc0z0fzmrhh', 1, '1k52wm9h0qkf5jrz0hx586075mw', 'léa', 'Léa', '2', 28, NULL, '2b723c991e2a6d26da09486b83c6309f', '1k52wm9h0a4g4qsbzc3mapc26ah');
INSERT INTO public.places VALUES ('1k52wm9h0qk2mkpdkc0z0fzmrhh', 2, '1k52wm9h0qkf5jrz0hx586075mw', 'zoé martin', 'Zoé Martin', '1', 27, NULL, '66492d4bd01009f3661db60e9c85f745', NULL);
INSERT INTO public.places VALUES ('2027-01-15', 1, '1k521szpr00cd1d5jkx0aa8tan3', 'ハル', 'ハル', '1', 27, NULL, 'e3ea7aa554d76bdf7ebfde6c22a3ec06', '1k52wm9h0a62hgw6swadwyexg6n');


--
-- Data for Name: profils; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profils VALUES ('1k52wm9h0aeke9m3c6m1hhy0zm7', 'No�', 'no�', 1800000000.0003338, 1800000000.000494);
INSERT INTO public.profils VALUES ('1k52wm9h0acajgj8nzzmac2rjjy', 'Ελένη', 'eλenh', 1800000000.0003319, 1800000000.0005322);
INSERT INTO public.profils VALUES ('1k52wm9h0a4g4qsbzc3mapc26ah', 'Léa', 'lea', 1800000000.0003242, 1800000000.0007782);
INSERT INTO public.profils VALUES ('1k52wm9h0a62hgw6swadwyexg6n', 'ハル', 'ハル', 1800000000.0003262, 1800000000.000822);
INSERT INTO public.profils VALUES ('1k52wm9h0aafpye3hcf1a801efp', 'कुमल', 'कमल', 1800000000.00033, 1800000061.000845);
INSERT INTO public.profils VALUES ('1k52wm9h0a8jg5t2k912v6t5pf8', 'ガク', 'カク', 1800000000.000328, 1800000061.000845);


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipts VALUES ('ec7932d7b0388c96cf4258a9ec92a4b9', 'a97139e5b421da24ec177b5ebdfe3d2d', 1800000000.000124, 200, '\x7801b553c18e9b3010fd179f59c94080865b2bad7aacb4daf6d0d50a0d66489c3576169b346ac4bff7011b526d4f555509c9ccd87ef3debcf1451c3838eb45f9241ebe7cfd7c2fa275fd76fff088705e9e23a16da315051efae93412b5b396aba321c5a294d758b9c1e0cc9cf19a77d88b2311dc94c2cf49abe0748f6c4bc673248ed4078df02274234a11bf64c98f6ebb9732e7c339a474ce7fbeeedbd38b0de072e001673af281fb0e8490f281c21090655ba136c8a108f75e3b2bcae2b7ca33195f51086c9b61d2904044c7be5a76908891201570756e08d5641bc020dbb0212dca349710ca6acf6427d52291497127e3bb387b94db524a7cdf41a0673f181013a51d8c99e2132eec716389b93bf6ac6d9820b65991152a23a968b349db3cab95aca948f3b869d2365149bbe1b4a90b29938c286939298864bb4d48655c142dcaed7ad276053f0eb5d1af03e2d00fe830db30ef77f859dbdec0c94af54c93da77423edc842843de33a0ae6ef5acb801d05a4d39bbb47d95ba338cf65d84751d806784994e246c5d1ddcb04c50026b481b0316ae01da66de7e9b1edccf17eb7cd5d1599438dd38e89a9d99648d18862bd4d345dc266da9fad168f833cde4eac1d5cd9b14d76a737504631c98305d1761f4ce4e0a00fbff1ec788a1aa7b37a00353ffa7f7f4c7d3f00c83def88f63b4aa443316959f5cfdaf1aff9ac6f338fe02563160e9');
INSERT INTO public.receipts VALUES ('5d6c1139ac06bcc189d0b0d90a05d6ff', 'c43eba8b7c8ec60796af30a71ca685e8', 1800000000.0005226, 200, '\x7801b5534b6edb3010bd0bd74e41c9926c6b1f7453a0409076d1201046e448a643910a3fb15bc3ab1ca0e7287a8c1e2517e9488a95a0451759141040cd2339f3de9be191ed3058e35979c3ae3e7e7a7fc916f3faf9f2ea9ac271b95d3065a4121030bae13401b53506ab5e834056f2732c6cd4746644bcc296f692050b7680e8e74189609523b401ed71c17a70415178644ab292257779baef365bde74f95db7f3cd1db4799d1d7a9713971d463ad3810fe83a2244900f106220144d45b5891c1541e79535ac5cbdaa3c92f115848046c641434a223af4d5b4434042008840574743a00623290da1123528562e0b4e42516c11cca09aa53c5d5df0e422c9aff9a6e49cbe779c279cf32fc4c3a18f9af8b1d244ad87f881ee6de9e21463d73b54260c993280065750a4cb06f2254821d33ce1b9002993f5aace788d799d2c93149acd1a785170e43964cb344b9a645d0ceeb40e949993f7b1d6ea3e52fcec349a301ee8e867062575b4120e6150fd87a0f52468502234788f2fb988b7404989e672c29ac9fe596bab916c3c32633b4a2c236a4a64ea6a67e3344429750794d644c04a4a948ddbcf0344578ba97bbeeae040de53172c691a9b135cc413cdc339d5cd91bd0cdb54f0c3af1f40056b3bdb7feee7d990ded94669e2360f1d646d76efeb6f62d9412fd202b69481263c20d0e01d9956ad194451b9fff76e4e346fb5b3919c195a323cb5bf5e8d47ead9b3b0d36931ab274b27f54f8fdf9f1e7fbe597f916edb7de1f720f75ff1d016e61ffadf4cf1f674fa0d51377266');


--
-- Data for Name: rencontres; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rencontres VALUES (20833, '1k52wm9h0a4g4qsbzc3mapc26ah 1k52wm9h0a62hgw6swadwyexg6n', 3);
INSERT INTO public.rencontres VALUES (20833, '1k52wm9h0a4g4qsbzc3mapc26ah 1k52wm9h0agtyyp7vda2mn97gbj', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52wm9h0a62hgw6swadwyexg6n 1k52wm9h0a8jg5t2k912v6t5pf8', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52wm9h0aafpye3hcf1a801efp 1k52wm9h0aeke9m3c6m1hhy0zm7', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52wm9h0a8jg5t2k912v6t5pf8 1k52wm9h0aafpye3hcf1a801efp', 1);
INSERT INTO public.rencontres VALUES (20833, '1k52wm9h0a4g4qsbzc3mapc26ah 1k52wm9h0a8jg5t2k912v6t5pf8', 2);


--
-- Data for Name: resultats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.resultats VALUES ('1k52wm9h0askmaacdfenm8fqpjr', '1k52wm9h0a4g4qsbzc3mapc26ah', 1800000000.0003586, 'mastermind', 'classique', true, 'victoire', 1, 1550.014998750175, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52wm9h0askmaacdfenm8fqpjr', '1k52wm9h0a62hgw6swadwyexg6n', 1800000000.0003586, 'mastermind', 'classique', true, 'defaite', 1, 1449.985001249825, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52wm9h0bjtqnvmj5ga1e5zqm2', '1k52wm9h0a62hgw6swadwyexg6n', 1800000000.0003834, 'mastermind', 'classique', true, 'defaite', 2, 1407.2578090463708, 193.9480078102224, 2);
INSERT INTO public.resultats VALUES ('1k52wm9h0bjtqnvmj5ga1e5zqm2', '1k52wm9h0a4g4qsbzc3mapc26ah', 1800000000.0003834, 'mastermind', 'classique', true, 'victoire', 2, 1592.7421909536292, 193.9480078102224, 2);
INSERT INTO public.resultats VALUES ('1k52wm9h0c9q4tb76cfn345vaag', '1k52wm9h0a62hgw6swadwyexg6n', 1800000000.0004063, 'mastermind', 'classique', true, 'victoire', 3, 1466.0457792657949, 191.23073774106567, 3);
INSERT INTO public.resultats VALUES ('1k52wm9h0c9q4tb76cfn345vaag', '1k52wm9h0a4g4qsbzc3mapc26ah', 1800000000.0004063, 'mastermind', 'classique', true, 'defaite', 3, 1533.9542207342051, 191.23073774106567, 3);
INSERT INTO public.resultats VALUES ('1k52wm9h0d0t5yzcf65zxz339j6', '1k52wm9h0a4g4qsbzc3mapc26ah', 1800000000.0004292, 'mastermind', 'classique', true, 'victoire', 4, 1578.1974371877513, 188.55849590617595, 4);
INSERT INTO public.resultats VALUES ('1k52wm9h0d0t5yzcf65zxz339j6', '1k52wm9h0a8jg5t2k912v6t5pf8', 1800000000.0004292, 'mastermind', 'classique', true, 'defaite', 4, 1451.6078417281326, 196.78965894113014, 1);
INSERT INTO public.resultats VALUES ('1k52wm9h0dqz112c66qtjncmdhn', '1k52wm9h0agtyyp7vda2mn97gbj', 1800000000.000452, 'mastermind', 'classique', true, 'defaite', 5, 1454.2870663989613, 196.7838097410529, 1);
INSERT INTO public.resultats VALUES ('1k52wm9h0dqz112c66qtjncmdhn', '1k52wm9h0a4g4qsbzc3mapc26ah', 1800000000.000452, 'mastermind', 'classique', true, 'victoire', 5, 1618.831759799816, 186.03149035086392, 5);
INSERT INTO public.resultats VALUES ('1k52wm9h0ee6vekz3m7nrq0wvc1', '1k52wm9h0a8jg5t2k912v6t5pf8', 1800000000.000475, 'mastermind', 'classique', true, 'defaite', 6, 1403.3573000178878, 193.74228494208944, 2);
INSERT INTO public.resultats VALUES ('1k52wm9h0ee6vekz3m7nrq0wvc1', '1k52wm9h0a62hgw6swadwyexg6n', 1800000000.000475, 'mastermind', 'classique', true, 'victoire', 6, 1511.609966459565, 188.52062972209657, 4);
INSERT INTO public.resultats VALUES ('1k52wm9h0f6qapbpxc4fbm4hkb5', '1k52wm9h0aafpye3hcf1a801efp', 1800000000.000494, 'mastermind', 'classique', false, 'defaite', 7, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52wm9h0f6qapbpxc4fbm4hkb5', '1k52wm9h0aeke9m3c6m1hhy0zm7', 1800000000.000494, 'mastermind', 'classique', false, 'victoire', 7, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52wp3pk409kfvwsa9b7vhc8m1', '1k52wm9h0aafpye3hcf1a801efp', 1800000061.000845, 'mastermind', 'classique', true, 'defaite', 10, 1443.489753243086, 196.86151763619222, 1);
INSERT INTO public.resultats VALUES ('1k52wp3pk409kfvwsa9b7vhc8m1', '1k52wm9h0a8jg5t2k912v6t5pf8', 1800000061.000845, 'mastermind', 'classique', true, 'victoire', 10, 1456.3880104843827, 190.98651551029982, 3);


--
-- Data for Name: signals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signals VALUES (1798610680.6156178, '21cddb7330b9', '25p273sgkw 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.6213334, '21cddb7330b9', 'x6zqhfvknt 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.6256819, '21cddb7330b9', 'x6zqhfvknt e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.6298556, '21cddb7330b9', 'dkppn493e3 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.633571, '21cddb7330b9', 'dkppn493e3 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.687026, '21cddb7330b9', 'dkppn493e3 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.6908429, '21cddb7330b9', 'dkppn493e3 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.6940804, '21cddb7330b9', 'dkppn493e3 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.6988313, '21cddb7330b9', 'dkppn493e3 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7052379, '21cddb7330b9', 'dkppn493e3 dpk9e3wr3d e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7099946, '21cddb7330b9', '3tf8r4j437 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7133934, '21cddb7330b9', 'b1c1rtnc8d 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7172427, '21cddb7330b9', 'e9a8c6c1c6 b1c1rtnc8d 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7211025, '21cddb7330b9', '7be4nq79sx 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7251334, '21cddb7330b9', '7be4nq79sx e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7571173, '21cddb7330b9', '7be4nq79sx e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7609844, '21cddb7330b9', '7be4nq79sx e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7649906, '21cddb7330b9', '7be4nq79sx hzckjn4f17 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7711613, '21cddb7330b9', 'x6zqhfvknt e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.77558, '21cddb7330b9', 'x6zqhfvknt');
INSERT INTO public.signals VALUES (1798610680.7820237, '21cddb7330b9', 'e9a8c6c1c6 b1c1rtnc8d 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7862263, '21cddb7330b9', 'e9a8c6c1c6 b1c1rtnc8d 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7895546, '21cddb7330b9', 'fw8571w7ar 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7937706, '21cddb7330b9', 'fw8571w7ar e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.7978406, '21cddb7330b9', 'fw8571w7ar e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8009079, '21cddb7330b9', 'azz8p4b21a 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.804443, '21cddb7330b9', 'azz8p4b21a e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8087218, '21cddb7330b9', 'azz8p4b21a c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8127809, '21cddb7330b9', 'azz8p4b21a c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8161778, '21cddb7330b9', 'azz8p4b21a c7823302f7 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8225718, '21cddb7330b9', 'fz00bfed0v 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8259432, '21cddb7330b9', 'fz00bfed0v 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8292582, '21cddb7330b9', 'x663d3bnbs 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.833346, '21cddb7330b9', 'x663d3bnbs 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.836281, '21cddb7330b9', '6kewknqjq9 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.839494, '21cddb7330b9', '6kewknqjq9 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8431115, '21cddb7330b9', '6sf2cfqe8x 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8463585, '21cddb7330b9', '6sf2cfqe8x e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8501315, '21cddb7330b9', 'c7823302f7 6sf2cfqe8x e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.8534954, '21cddb7330b9', '2e0104aa3a 74281srntk');
INSERT INTO public.signals VALUES (1798610680.8572042, '21cddb7330b9', '2e0104aa3a e9a8c6c1c6 74281srntk');
INSERT INTO public.signals VALUES (1798610680.8632882, '21cddb7330b9', 'c7823302f7 2e0104aa3a e9a8c6c1c6 74281srntk');
INSERT INTO public.signals VALUES (1798610680.8936837, '21cddb7330b9', 'c7823302f7 2e0104aa3a e9a8c6c1c6 74281srntk');
INSERT INTO public.signals VALUES (1798610680.8968618, '21cddb7330b9', 'c7823302f7 2e0104aa3a e9a8c6c1c6 74281srntk');
INSERT INTO public.signals VALUES (1798610680.9006724, '21cddb7330b9', 'c7823302f7 2e0104aa3a e9a8c6c1c6 74281srntk');
INSERT INTO public.signals VALUES (1798610680.9065528, '21cddb7330b9', 'c7823302f7 2e0104aa3a e9a8c6c1c6 74281srntk');
INSERT INTO public.signals VALUES (1798610680.9098442, '21cddb7330b9', 'c7823302f7 2e0104aa3a e9a8c6c1c6 74281srntk');
INSERT INTO public.signals VALUES (1798610680.9128158, '21cddb7330b9', 'c7823302f7 2e0104aa3a e9a8c6c1c6 74281srntk');
INSERT INTO public.signals VALUES (1798610680.9169614, '21cddb7330b9', 'kcrftm25kb 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.9201665, '21cddb7330b9', 'kcrftm25kb e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.9231753, '21cddb7330b9', 'kmsgn6resr 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.9263406, '21cddb7330b9', 'e9a8c6c1c6 kmsgn6resr 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.962834, '21cddb7330b9', 'e9a8c6c1c6 kmsgn6resr 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.9678853, '21cddb7330b9', 'e9a8c6c1c6 kmsgn6resr 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610680.9803889, '21cddb7330b9', 'e9a8c6c1c6 kmsgn6resr zcdb6s0tb5 2e0104aa3a');
INSERT INTO public.signals VALUES (1798610681.0722282, '21cddb7330b9', 'gwke7g58w5');
INSERT INTO public.signals VALUES (1798610681.0863159, '21cddb7330b9', 'fenm8fqpjr 6b83c6309f kp3b4qk4vd 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.1066046, '21cddb7330b9', 'fenm8fqpjr 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.110691, '21cddb7330b9', 'fenm8fqpjr 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.1341052, '21cddb7330b9', '5ga1e5zqm2 6b83c6309f qpqzxwqxnd 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.144581, '21cddb7330b9', '5ga1e5zqm2 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.1487079, '21cddb7330b9', '5ga1e5zqm2 6b83c6309f 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.1708763, '21cddb7330b9', 'kcqtxcmbv6 6b83c6309f cfn345vaag 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.1825306, '21cddb7330b9', '6b83c6309f cfn345vaag 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.1862853, '21cddb7330b9', '6b83c6309f cfn345vaag 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.2027128, '21cddb7330b9', 'ff5054169d 65zxz339j6 6b83c6309f 6s2mdbaw29');
INSERT INTO public.signals VALUES (1798610681.2118382, '21cddb7330b9', 'ff5054169d 65zxz339j6 6b83c6309f');
INSERT INTO public.signals VALUES (1798610681.2149882, '21cddb7330b9', 'ff5054169d 65zxz339j6 6b83c6309f');
INSERT INTO public.signals VALUES (1798610681.2308042, '21cddb7330b9', '6qtjncmdhn 6b83c6309f 900ce2c412 r0cardkckm');
INSERT INTO public.signals VALUES (1798610681.2404659, '21cddb7330b9', '6qtjncmdhn 6b83c6309f 900ce2c412');
INSERT INTO public.signals VALUES (1798610681.2437723, '21cddb7330b9', '6qtjncmdhn 6b83c6309f 900ce2c412');
INSERT INTO public.signals VALUES (1798610681.2591648, '21cddb7330b9', 'ff5054169d e4kchaekgr m7nrq0wvc1 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.2688258, '21cddb7330b9', 'ff5054169d m7nrq0wvc1 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.2721717, '21cddb7330b9', 'ff5054169d m7nrq0wvc1 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.2936418, '21cddb7330b9', '4c601dc59e c4fbm4hkb5 ys588mx16z 9b4686c4d8');
INSERT INTO public.signals VALUES (1798610681.300489, '21cddb7330b9', '9b4686c4d8 c4fbm4hkb5 4c601dc59e');
INSERT INTO public.signals VALUES (1798610681.304133, '21cddb7330b9', '6b83c6309f knja8126j7');
INSERT INTO public.signals VALUES (1798610681.3069143, '21cddb7330b9', '6b83c6309f kag5b4xpr5');
INSERT INTO public.signals VALUES (1798610681.3108377, '21cddb7330b9', '6b83c6309f fc2d82zw8g');
INSERT INTO public.signals VALUES (1798610681.3147452, '21cddb7330b9', '6b83c6309f kag5b4xpr5 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.3206542, '21cddb7330b9', '6b83c6309f fc2d82zw8g 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.3246877, '21cddb7330b9', '6b83c6309f fc2d82zw8g 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.3279488, '21cddb7330b9', '6b83c6309f fc2d82zw8g 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.3322725, '21cddb7330b9', '6b83c6309f kag5b4xpr5 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610681.335601, '21cddb7330b9', 'af7e2faef6 p8wach147f');
INSERT INTO public.signals VALUES (1798610681.3393855, '21cddb7330b9', 'af7e2faef6 p8wach147f');
INSERT INTO public.signals VALUES (1798610681.3731582, '21cddb7330b9', 'tt21vd08m6');
INSERT INTO public.signals VALUES (1798610681.3792696, '21cddb7330b9', '6b83c6309f 4c484k28bv');
INSERT INTO public.signals VALUES (1798610681.3838623, '21cddb7330b9', '6b83c6309f 4c484k28bv');
INSERT INTO public.signals VALUES (1798610681.387247, '21cddb7330b9', '6b83c6309f 4c484k28bv');
INSERT INTO public.signals VALUES (1798610681.3973866, '21cddb7330b9', 'tt21vd08m6');
INSERT INTO public.signals VALUES (1798610681.4087305, '21cddb7330b9', 'tt21vd08m6');
INSERT INTO public.signals VALUES (1798610681.4179358, '21cddb7330b9', 'fjv2h9jfk2 0e9c85f745');
INSERT INTO public.signals VALUES (1798610681.4879456, '21cddb7330b9', 'fjv2h9jfk2 0e9c85f745');
INSERT INTO public.signals VALUES (1798610681.5287387, '21cddb7330b9', 'y0xfqdyhrn 0e9c85f745');
INSERT INTO public.signals VALUES (1798610681.5379117, '21cddb7330b9', 'y0xfqdyhrn 0e9c85f745');
INSERT INTO public.signals VALUES (1798610681.5482876, '21cddb7330b9', 'tt21vd08m6');
INSERT INTO public.signals VALUES (1798610682.069997, '21cddb7330b9', 'y0xfqdyhrn 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.090452, '21cddb7330b9', 'tt21vd08m6');
INSERT INTO public.signals VALUES (1798610682.1193554, '21cddb7330b9', 'bpmtn9re7d');
INSERT INTO public.signals VALUES (1798610682.1241813, '21cddb7330b9', 'j50q7eyy7g 6b83c6309f');
INSERT INTO public.signals VALUES (1798610682.129309, '21cddb7330b9', 'j50q7eyy7g 6b83c6309f');
INSERT INTO public.signals VALUES (1798610682.1343734, '21cddb7330b9', 'j50q7eyy7g 6b83c6309f');
INSERT INTO public.signals VALUES (1798610682.1483998, '21cddb7330b9', 'bpmtn9re7d');
INSERT INTO public.signals VALUES (1798610682.1642025, '21cddb7330b9', 'bpmtn9re7d');
INSERT INTO public.signals VALUES (1798610682.16903, '21cddb7330b9', 'afp193kc9a 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.1742942, '21cddb7330b9', 'afp193kc9a 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.1789675, '21cddb7330b9', 'hj7s6ha9z8 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.18469, '21cddb7330b9', 'hj7s6ha9z8 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.1945362, '21cddb7330b9', 'bpmtn9re7d');
INSERT INTO public.signals VALUES (1798610682.217367, '21cddb7330b9', 'na4wf0ar6j');
INSERT INTO public.signals VALUES (1798610682.222879, '21cddb7330b9', 'agpteshk57 6b83c6309f');
INSERT INTO public.signals VALUES (1798610682.2280743, '21cddb7330b9', 'agpteshk57 6b83c6309f');
INSERT INTO public.signals VALUES (1798610682.2326503, '21cddb7330b9', 'agpteshk57 6b83c6309f');
INSERT INTO public.signals VALUES (1798610682.2425032, '21cddb7330b9', 'na4wf0ar6j');
INSERT INTO public.signals VALUES (1798610682.2546995, '21cddb7330b9', 'na4wf0ar6j');
INSERT INTO public.signals VALUES (1798610682.2594156, '21cddb7330b9', 'mbgst7pvw4 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.2649038, '21cddb7330b9', 'mbgst7pvw4 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.2701812, '21cddb7330b9', 'h09fhhqhaf 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.275298, '21cddb7330b9', 'h09fhhqhaf 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.6321523, '21cddb7330b9', 'na4wf0ar6j');
INSERT INTO public.signals VALUES (1798610682.7887197, '21cddb7330b9', 'h09fhhqhaf 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.803038, '21cddb7330b9', 'na4wf0ar6j');
INSERT INTO public.signals VALUES (1798610682.8239734, '21cddb7330b9', 'c0z0fzmrhh');
INSERT INTO public.signals VALUES (1798610682.8282878, '21cddb7330b9', '6b83c6309f 6c53043m00');
INSERT INTO public.signals VALUES (1798610682.8330476, '21cddb7330b9', '6b83c6309f 6c53043m00');
INSERT INTO public.signals VALUES (1798610682.8376298, '21cddb7330b9', '6b83c6309f 6c53043m00');
INSERT INTO public.signals VALUES (1798610682.8472636, '21cddb7330b9', 'c0z0fzmrhh');
INSERT INTO public.signals VALUES (1798610682.857643, '21cddb7330b9', 'c0z0fzmrhh');
INSERT INTO public.signals VALUES (1798610682.8619115, '21cddb7330b9', '816m3m9gv2 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.8670702, '21cddb7330b9', '816m3m9gv2 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.871642, '21cddb7330b9', 'knhq2hj23r 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.876837, '21cddb7330b9', 'knhq2hj23r 0e9c85f745');
INSERT INTO public.signals VALUES (1798610682.8883018, '21cddb7330b9', 'c0z0fzmrhh');
INSERT INTO public.signals VALUES (1798610682.8982456, '21cddb7330b9', '2027-01-15');
INSERT INTO public.signals VALUES (1798610682.9028938, '21cddb7330b9', '0dyx4mh2qh 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610682.907933, '21cddb7330b9', '0dyx4mh2qh 6c22a3ec06');
INSERT INTO public.signals VALUES (1798610682.9199388, '21cddb7330b9', '6b83c6309f');
INSERT INTO public.signals VALUES (1798610682.960323, '21cddb7330b9', 'a9b7vhc8m1 ff5054169d pj09q5rx0z 4c601dc59e');
INSERT INTO public.signals VALUES (1798610682.9789495, '21cddb7330b9', 'a9b7vhc8m1 ff5054169d 4c601dc59e');
INSERT INTO public.signals VALUES (1798610682.9842322, '21cddb7330b9', 'a9b7vhc8m1 ff5054169d 4c601dc59e');
INSERT INTO public.signals VALUES (1798610683.0013094, '21cddb7330b9', '6b83c6309f ff5054169d 4zy58dwdx1 3xj5m47tds');
INSERT INTO public.signals VALUES (1798610683.0158036, '21cddb7330b9', '6b83c6309f ff5054169d 4zy58dwdx1');
INSERT INTO public.signals VALUES (1798610683.059999, '21cddb7330b9', '2027-01-15');


--
-- Data for Name: statistiques; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.statistiques VALUES ('1k52wm9h0a4g4qsbzc3mapc26ah', 'mastermind', 'classique', 4, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52wm9h0a62hgw6swadwyexg6n', 'mastermind', 'classique', 2, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52wm9h0aeke9m3c6m1hhy0zm7', 'mastermind', 'classique', 1, 0, 0);
INSERT INTO public.statistiques VALUES ('1k52wm9h0aafpye3hcf1a801efp', 'mastermind', 'classique', 0, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52wm9h0a8jg5t2k912v6t5pf8', 'mastermind', 'classique', 1, 0, 2);


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 28, 1);
INSERT INTO public.tallies VALUES ('cotes:classique', -1619, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 39, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0gprfk27wtt21vd08m6', 27, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 28, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 39, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0kc4mhhkqbpmtn9re7d', 27, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0nbrjkwk3na4wf0ar6j', 28, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0nbrjkwk3na4wf0ar6j', 27, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0qk2mkpdkc0z0fzmrhh', 28, 1);
INSERT INTO public.tallies VALUES ('1k52wm9h0qk2mkpdkc0z0fzmrhh', 27, 1);
INSERT INTO public.tallies VALUES ('2027-01-15', 27, 1);


--
-- Data for Name: to_archive; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.to_archive VALUES (1800000061.000845, '1k52wp3pk409kfvwsa9b7vhc8m1');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES ('e3ea7aa554d76bdf7ebfde6c22a3ec06', 0, '1k52wm9h0a62hgw6swadwyexg6n', NULL, NULL);
INSERT INTO public.tokens VALUES ('9bb3fb649e3151ee7fb40dff5054169d', 0, '1k52wm9h0a8jg5t2k912v6t5pf8', NULL, NULL);
INSERT INTO public.tokens VALUES ('bcb9eafecc7fad07188abc4c601dc59e', 0, '1k52wm9h0aafpye3hcf1a801efp', NULL, NULL);
INSERT INTO public.tokens VALUES ('66d758ec8ff4c536dd2876af7e2faef6', 0, '1k52wm9h0acajgj8nzzmac2rjjy', NULL, NULL);
INSERT INTO public.tokens VALUES ('4a0ce0c6af27fd6d548c399b4686c4d8', 0, '1k52wm9h0aeke9m3c6m1hhy0zm7', NULL, NULL);
INSERT INTO public.tokens VALUES ('2b723c991e2a6d26da09486b83c6309f', 0, NULL, NULL, '63871b23ed818bce5c6bde8b58ea8cba');
INSERT INTO public.tokens VALUES ('63871b23ed818bce5c6bde8b58ea8cba', 1, '1k52wm9h0a4g4qsbzc3mapc26ah', '1e93fabb6e0fa1b624dfb318e423ff6fedd8803cff9cc926ecef0a888dbf12b149cb302ab28bd2080a523037673bc83445', NULL);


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
    ADD CONSTRAINT cotes_pkey PRIMARY KEY (profil, regles);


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
-- Name: leases leases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (worker);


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

CREATE INDEX ix_cotes_classement ON public.cotes USING btree (regles, cote, profil) WHERE (parties >= 5);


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

CREATE INDEX ix_parties_echeance ON public.parties USING btree (echeance) WHERE (echeance IS NOT NULL);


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

CREATE INDEX ix_resultats_cotes ON public.resultats USING btree (profil, regles, ordre) WHERE (mu IS NOT NULL);


--
-- Name: ix_resultats_ordre; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_resultats_ordre ON public.resultats USING btree (ordre) WHERE (ordre IS NOT NULL);


--
-- Name: ix_resultats_pending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_resultats_pending ON public.resultats USING btree (date, partie_id) WHERE (ordre IS NULL);


--
-- Name: ix_tokens_profil; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_tokens_profil ON public.tokens USING btree (profil) WHERE (profil IS NOT NULL);


--
-- PostgreSQL database dump complete
--

\unrestrict BClJu6bFV5n4sUwB6jV88sFRCEg2VcrXFy2IjNJfoHExALqoGgelUWDjuWpNOdI

