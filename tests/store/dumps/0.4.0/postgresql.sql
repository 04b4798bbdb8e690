--
-- PostgreSQL database dump
--

\restrict ba9qsolWOReSIunUkihBMcgSjsvRwZkqTBIs6OMOnkXlCBjGI4sbIvdq6TFnf8v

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
-- Name: mentions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mentions (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    owner character varying NOT NULL COLLATE pg_catalog."C",
    numero integer NOT NULL,
    nom text,
    deleted_at double precision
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
    joignable double precision,
    shape character varying COLLATE pg_catalog."C"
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
    body bytea NOT NULL,
    subject character varying COLLATE pg_catalog."C",
    profil character varying COLLATE pg_catalog."C"
);


--
-- Name: rencontres; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rencontres (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    profils character varying NOT NULL COLLATE pg_catalog."C",
    jour integer NOT NULL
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
-- Name: shapes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shapes (
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    shape character varying NOT NULL COLLATE pg_catalog."C",
    description text NOT NULL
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
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    identity character varying NOT NULL COLLATE pg_catalog."C"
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

INSERT INTO public.alembic_version VALUES ('0012');


--
-- Data for Name: archives; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.archives VALUES ('1k52x65qhyjp07erv8651s2w2hk', 23, 1, '\x78bb9d40e81f33e48a36d63124021a014b4a430b90510666601228664018925429f8e72616a186706a2eb032cc04373648ad293cf30eaf2826d634d4fa03d9d10599a09485da52cb81d4e24036a4c1008cdf5a7c9a8cc8d134dc6d3222c726a2350d779b8cc9b189684dc3dd2613144d3a24b668b014e1893999e9d032197f090eea56e4a5436a6950950caa65530b4b330b405523b850aa8d0500e995c5fe');
INSERT INTO public.archives VALUES ('1k52x65qhz64sjzfbjj7fn4e1bp', 71, 1, '\x78bb9d40e81fad58c14e834010bdfb15a467625876a17024e550e1605a8fc643633696346d6a8bd18bbfe09d9b89d1f809defd137ec05f7077b1b26dd8766742080d6c77869937333b2f43ceaea9ebbb545cc40dc44dffee507b666eb347de4cbcfb72af38394924557ba1fa753db1ea412f50d3b8587d7f6ef743c097a25b168a8d405b8922137ca7ae7d85aba4fb2a1dffb4521bbfd94eede572b6b1757bbf13ea9f69d9484b3ae5924c11c109060df911b9faaca93b14f25ba1d85a88b6428a7ee852c72c64ad5c68fc98e0a385a4b6257f523baf44e23bd429670bbe75ca3977ca4d71bb701e8b72ee10afae5ecf0776a6fa29cad221c0412d0434458420340a75a2e277a312d6d5c75150b42f062344d0e3110a490a10d393d968222455e2ba7afbf97ab14d168a4beb1c972c01a65e335809b16e5ca64d0559fac7c6b8108e11fe25d6425adc02a310a482485dbddb56d010534113008e3afcb80a8a7aa9a0f414289a7f0cd91570e995a0da1decac35944fd88062db4b70fec598f2a198f261305088f1ac3d050ad12904c63de261ea2ec2e565043b550cb048b602c025c7c09259d30e1d151c33ca7a41650a0225c0d0aa04030af170a884b0c3d6dc81ac395c86ea40b84a98e03ad0b097c336fde77096d626386b734c92e5a828f4820be9e0b676c3bc8ee9c596af4b397d96066bb30bdf6587033d2a4722b3d59d9a51a9ffd5a258e5f70fc57a37bba26a54c56ee4f8ef1700344904');
INSERT INTO public.archives VALUES ('1k52x65qhzzevf7c03ryhgkvqt6', 15, 1, '\x78bb9d40e81f33e402260b231d4338360196888616202d066620c250c700199254c87be61d5e518c1a64a9b9c0da2d13dc7a20b5e807e6cc4470550b360ec145379218271ac30cf5cf4d2c22d685a8950cb23590ec013407d280406e09021b0c400720d95c8ba233350f98035014182299528b643bb0dd9509b2a224b502dcf60ac94855284e4d2c4ace5048cf4f2d56c8cfd31b7514f18e42284fcdc90416a190dc8264b90e89f51c968c9d06ae65913334b05243c9d2c6a05202d8b88216db4059a010502cb5b034b320155514181c007a10339e');
INSERT INTO public.archives VALUES ('1k52x65qj07qn25nf00564exswa', 9, 1, '\x78bb9d40e81f33e48a36d63102416049686801526a6006220c750c4090a442dd33eff08a62d4204acd05d66699e0d602a9457d496a4929cc301807b771a83500b2b38141510a2cf4505b5b89c590b21252e30323a816c92c0c1d46301d86283a88b3c588645b8cc9b0c504872dc415d2585225510912d44aca4b87143aa012065468a41696661680723a38866a630157e0c6dd');
INSERT INTO public.archives VALUES ('1k52x65qjgv5ghphf60tvt4g3hw', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d01f37f73f6e5e8d1a3ea9b9c0aa2c13dc5420b59cf739bc329158c30655e18fab6c27bffc36a272f91d4d5403132687623931e53d96048eb00729711ba195f7a0fc026c6614c3e3bbb034b32015ca05d6040070dbe0dd');
INSERT INTO public.archives VALUES ('1k52x65qjhp44b4fhfd6jasv7jw', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e28905aca3f6eee7fdcbc9a58e30655e18fab6c27bffc36a272f91d8dbb8169844894303914cb8929efb12470843df81237a8c595975e0c8fefc2d2cc82542817581300001279e0de');
INSERT INTO public.archives VALUES ('1k52x65qjjgp6nc7ts7wzdtqvzy', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d01f37f73f6e5e8d1a3ea9b9c0aa2c13dc5420b59cf739bc329158c30655e18fbf6c472fad0d314a6b032a97d6d1b89b93468824089343b19c98d21d4b7246d8832f2983da5779e9c5f0d82d2ccd2c48857281e53e00fb15dbc3');
INSERT INTO public.archives VALUES ('1k52x65qjkbm8pqn4dykedeemew', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d01f37ad79dcb41e357c527381555926b8a9406a39ef73786522b1860daac21f57d98eabfc26bd3c37a672791e4d5483132687623931e53f96048fb00729b11ba195ffa0fc036c7614c3e3bfb034b32015ca05d60c00b1b7e55d');
INSERT INTO public.archives VALUES ('1k52x65qjm8kcm8drg1xefxc741', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e28905aca0780b21ab1a60daab21f57d13e70c57534eef6a411220dc2e4502c27a678c7929e11f6e04bcba006565e7a313c7e0b4b330b52a15c60c10f002336da77');
INSERT INTO public.archives VALUES ('1k52x65qjn2tz4dtbhr6mdhcj9d', 9, 1, '\x78bb9d40e81f33e48a36d13106e635ae68430b904203331061a803aa7c4829d01f37ad79dcb41e357c527381555926b8a9406a39ffb8b9ff71f36a628d1b54c53f29a53b7ae96d84517a1b50b9f48e26aa79099343b19c98d21e4bf246d88394b48dd04a7b506e0136328ae1715d589a59900ae502eb010071e1e175');
INSERT INTO public.archives VALUES ('1k52x65qjnzqaqx7gcdzy5azza0', 6, 1, '\x78bb9d40e81f33e48a3601e634ae68430b90320333106108ac784829ccfdf20faf440d99d45c602596096e24905ac23f5832f5c1d2c6074bd63d58b2895843a952fc6334b78c1051049343294a8929fdb04437c21e7c510d6a7fe4a517c3fd5e589a59900ae502cb45007a519753');
INSERT INTO public.archives VALUES ('1k52x65qjpg7t9cbh31p2kr1ph5', 9, 1, '\x78bb9d40e81fc596c16d42310c40ef1d83730f76e210ff1dba449cd88803a8a8ea040cc01c8831188545f06f2ba47eda0f2d48c852225b51643b8e9ff1c9ab25ba04ef84c8fd5198f60b3e432f7f6aea2ffb6df99e215d38cce69fc3424adc4015831ad51cc48a45821c2834742b800532a6c29d9a566461cb2896530a0518657215614e4f75586f0eebddefee5852e0e4176b69d95ba7952aadb27592194ad44802d048bb6936a4565bcb5c8b9b93a0d4089347e2678c37ffa1cb4fda902c744616b833592ee5228ca27880e48f6d3c17c308f14284d7e0eea6ffdd0f9dcbd9dba95c57eff357fd521d864731032a7c');
INSERT INTO public.archives VALUES ('1k52x65qjq7agha72gtb3gss07m', 34, 1, '\x78bb9d40e81fb598b16ac3301040f77e8b06ebceb6e4d12443712693b164c8104aa0a52d6dc67c463fa37387d25ff037d5f6c94147aac3e1f0127008793edde9dd49f6ee010dda5e83d60fbfcbcae1c3f69de7169b779fdd4ff7d5fd76df7c810ecf7d2f3b8eb3c2ada2df9f3e5ea63f9b1ed27fc7fd1fbf7bb211e6dbb1fb355ba9fbc18cee571870bbd8b111116222ac476225f6db39c4dc804f1191377b42e2bdb6c54b41e631b2a665adc4659d3f54fc4f2c62e286884e1da33350a488654c6c6970aad58994627431b12162ae1ed5a4187d4c2cc370b85a32c68a17eb6a44b66aa454ac368b9945d81f22525bad9679a7a0289b65a3e4e2097b52dc215af158669e92a274ea2d8206aa2492990729cae180a36482c12cc964ee41aa9f528db443134e21997c3684acd5c9cc0c4212c9ecd31232571b568c92e9a75e8564aa99623299801c1510a86520d52c30ff0059b6516f13294a60fe71b4b25e5d3f523281f9c713b2583497c0fd4325db2eba3181f927a7282bb5d8a58d094c3ffe7297334d7a7e3d7d733dd8dadbdea37700266705604ec2309e6857bb371d26db2830274d73a6762292a3644eaa821fd4486f304f229992c26cab9e34c5289129c9512e5bad1fae7339ebbae8f0b87f9a755d345c10b1e3f170e0eedfe8fd72f87c3b1d5f0fe1f17cdefd01784fb80d');
INSERT INTO public.archives VALUES ('1k52x65qjr2h68ydqb22c6t0vdv', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e280c96d21a3b8d511c132e530d0895a986c47bcb88146f19217b0b56bfc0aa1d180d1127a796c1c6430f0d1302a1414ca540412e00e52b6073a4189ecc0a4b330b52a15c608d0100500ae815');
INSERT INTO public.archives VALUES ('1k52x65qjrw6kcvv65zxk3e379t', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106108ac784829cca3f20faf54f005658f3cd4004acd05d66599e0b6c26029b06165328c8614d9e494c8d878e8a5b10946696c80521a135380529062406910587517c3e3a3b034b32015ca0596ae000245a49b');
INSERT INTO public.archives VALUES ('1k52x65qjs6gf935q5rcbf25jzr', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d0a3f20faf54f00565913cd4404acd05d66799e0f6c26029b4b1d3a494cae8a5ae1146a96b40a8d43524dec746a8752be166a10ec56534c4207ce533287d039b05c5f0782e2ccd2c48857281253700cad3c3b1');
INSERT INTO public.archives VALUES ('1k52x65qjtg7rf3a6bgycbvcmep', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e280c96d21a3b8dbf38462f600d310a58034205ac21f17e3422c58f46c87e84d53d30bfc1f8109a9c2a071b0f3d344c08840631350405590294c9806d9362789a2b2ccd2c48857281d507001b1bebc5');
INSERT INTO public.archives VALUES ('1k52x65qjv9pvxfn3e7vf2zfjv2', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106108ac784829cca3f20faf54f005658f3cd4004acd05d66599e0b6c24017d8d0821a5e5e434a6648814d4e798c8d875e169b6094c50628653131c52705e9059402811577313c360a4b330b52a15c60d90a00018da43b');
INSERT INTO public.archives VALUES ('1k52x65qjwbss5w5pqdpbkrks02', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e280c74690d2da5b150184531e1f2d48050796a48bc978c48f19211b60a083b4d4e0d838d871e1a26044283980a81821c00ca53c0a648313c8915966616a442b9c0da02009b47e773');
INSERT INTO public.archives VALUES ('1k52x65qjx0rd5te4yb6qee3ggv', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106108ac784829cca3f20faf54f005658f3cd4004acd05d66599e0b6c24017d8d0121a5624c3ca6f089f9c02191b0fbd3036c1288c0d500a6362ca4f0a120c2809026bee62787414966616a442b9c0c2150064eea450');
INSERT INTO public.archives VALUES ('1k52x65qjxar8daqakf6qajhghw', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d0a3f20faf54f00565913cd4404acd05d66799e0f6c26029b4b1d318a532e1a2d58050d16a48bcb78c502b50c26d3f1d8a0b628841f80a61502206d6fdc5f0c82c2ccd2c48857281c53300cea0bc8f');
INSERT INTO public.archives VALUES ('1k52x65qjyc0791tgtgw9jg46dr', 8, 1, '\x78bb9d40e81f33e48a36d63106e635ae68430b904203331061a803aa7c4829d07d0eaf4c440d9dd45c604596096e280c96d21a3b8d511c132e530d0895a986c47bcb88146f19217b0b5af9402968a503a983c8a962b0f1d083c284405010532350900540990ad8162986a7b1c2d2cc82542817585d00001cc0e79c');
INSERT INTO public.archives VALUES ('1k52x65qjz1pmzxxr9ah1a8bq1q', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106104ac784829cca3f20faf54f005658f3cd4004acd05d66599e0b6c24017d8b0a2195b494d4e798c8d875e169b6094c50628653131c52705e9059402811577313c360a4b330b52a15c60d90a00f2d5a42d');
INSERT INTO public.archives VALUES ('1k52x65qjzwmztbq73ecw3jyjj8', 5, 1, '\x78bb9d40e81f33e48a3606e634ae68430b90320333106104ac784829cc1f37f73f6e5e8d1a36a9b9c06a2c13dc4c18e8b21a5a1aa315cae0229b9c92181b0fbd1436c128850d504a61620a4e0a520a28ed01abec62786414966616a442b9c0521500aed1a325');
INSERT INTO public.archives VALUES ('1k52x65qhh078r6r3v4jb8tyvj2', 16, 1, '\x78bb9d40e81f33e402a616632834d2310496878616200d0666605207099254c047e51f5e891a5aa9b9c08a2d13dc7080041011c6c103de293f09bf69035817c04a7d58718f52379053d64378e825bb3146c96e40e5929d90f78db07a1f5ad9a187025edf53b1f632243e8a8d48896223ec510caee7a1b53ed8e7c44530b1d5b72146001851319289090023ac0180dace414de9842299f4260baa9f69dcca00b5f4f3d28be1054b616966412a945b8b1260e89d2cc36c53a30a33d3c2ac748b32c3f2c26423538342e38a2a5393ec2ca5da5800ad3eb446');
INSERT INTO public.archives VALUES ('1k52x65qhkms4ydw326njffrygb', 9, 1, '\x78bb9d40e81f33e402e5341d431d131d436059686801526c60062675a090a4823d2afff04ad4504acd05566899e00603246088300e1ee04ef949f84dc3550720db82b50d845af6e3ac2f8d9cc195a44930be4ad288884ad254c7c83c16b92846b2d108d9462fa88d54aa96b1db688c6ca3a50bd84633674a6d34d7313245b191a81a22353d3187a81a025427a0e408501e03baa8189e380a4b330b52a1dc5a9408466f201b669b1a5598991666659517599a97951b241a1a1619a52597999b01130f007e49fefb');
INSERT INTO public.archives VALUES ('1k52x65qhr9326ndwkcded7gbz4', 22, 1, '\x78bb9d40e81f33e402a616431d632468042c130d2d409a0cccc0a40e1a24a9a0f7c92f450db4d45c60fd96096e3f40c28908d3e0e1ef73786522e5c619c38c7bdcdcffb879357e0307b092815527b07a04a5d221ae12c1554d18d2bc9a20e46523ac5e86d69ce83ec7eb63f2ab4623427e3626e8676352fc6c4c209ac18d086893021c1203e06543e253b6112929db08d9cba8cd26d4f43d981336313e36c2ea63789310398e21314f9a87490f006aa6726202c0186b00c00a2f5864238704a1644e6a2397b6ed521d6350dd0eec1215c3eb8cc2d2cc82542817d86a050080385822');
INSERT INTO public.archives VALUES ('1k52x65qhv1kh0jcx7a3a8s19yy', 9, 1, '\x78bb9d40e81f33e402e5341d431d131d436059686801526c60062675a090a482dd27bf143590527381f55926b8bd000917224c8387b7cfe19589f88dc35507205b83b50d845af6e3ac2fbd2195a48533a595a4b98e91692c72518c64a311b28d662e601b8d29b6d142c7c804978dc6c8365a40fce8e581cf462372fc48540d919a9e9843540d01aa13507204288f015d540c4f1c85a59905a9506e2d4a04a337900db34d8d2acc4c0bb34a2c0d4c4a2a4a32cc520b0d8a8b8a8cb20c818907006cf3ff5b');
INSERT INTO public.archives VALUES ('1k52x65qhxtw7ymv54f9x7m328t', 17, 1, '\x78bb9d40e81f33e402260b631d606e43c6c052d1d002a4cdc00c4cea1800450d90214985bd67dee115c5a841979a0bace532c1ad0852ab80c4b24c70f90c360dce43379018071ac38cf4cf4d2c22d67db8aa9adc4c60c98ae25c486b025c34812a4d6080185bd4a2380c4d8f21363d068678f51863d5635a4ba2cb0c8dc8709919192eb320d565c6c6a4bbccd0847497191993ec32fcb660779929192e33ab45a9c289a975b1143369e03a1fa9783142af718d416516b0a907ae4480b26021a0586a61696601a8ec066785da580044d65677');


--
-- Data for Name: concours; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.concours VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', '1k52x65qjqfcwxjpf34btks1nz1', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', 'fe2fb736d3486f48f36a437a395ec94e967068d6937b0283c339b25bc00e50a9', 3, 13, 3, 3, false, true, true, false, 1800000600.0012627, 1800000600.0013313, 'Défi class-closed', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', '1k52x65qjsx4wfn4r8msgktg3ea', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '4f1385bd42af97b87e79b072c9705b6435f32ffb978094f3bbdd2b1c68382d79', 3, 13, 3, 3, false, true, false, false, 1800000600.0013409, 1800605400.001, 'Défi class-open', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52x65qjvwzpx7c701p6ngnfh2', '1k52x65qjvw3adwytfz9fbpeygc', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', 'de7edd7040df99518a1490e3c4dfcbf6ef56cadaab0b47e33888834a81097c4a', 3, 13, 2, 2, false, false, true, false, 1800000600.0014038, 1800000600.0014591, 'Défi public-closed', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('1k52x65qjxxdnwtqew6jxbym4zy', '1k52x65qjxxr3ez38z5r8718npe', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '09aa245dc5113347d4530d65d2b6a813b35515e23c0027b50412af4701260d08', 3, 13, 2, 2, false, false, false, false, 1800000600.0014687, 1800605400.001, 'Défi public-open', 3600, 'a650429f3fd9af1c3d13a97e591cda8d');
INSERT INTO public.concours VALUES ('2027-01-15', '1k521szpr00rwc87g1h1trvcjyg', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '6bfea810863b4741d7278b5276b1ee47db09dcc298d96f337d1b69e1457dd3c2', 3, 13, 1, 1, false, false, false, false, 1799971200, 1800057600, 'Concours du jour', NULL, NULL);
INSERT INTO public.concours VALUES ('1k52x7zx647k2dg617jsby625z3', '1k52x7zx6474qx8bewe89eyd48r', 'mastermind', '{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true}', '1b0e8baeaf11510dafd74deeb82f300b4af3f6ad72d779903147d3704e2456cb', 1, 13, 2, 2, false, false, false, false, 1800000661.0023746, 1800605461.002, 'Interrompu', NULL, '1dc43595825a21c579bfd35774c2613a');


--
-- Data for Name: cotes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cotes VALUES ('1k52x65qjg2sce4jq3yfktcrgpn', 'mastermind', 'classique', 1600, 186, 5);
INSERT INTO public.cotes VALUES ('1k52x65qjg4vc0329z248jkqqqj', 'mastermind', 'classique', 1512, 189, 4);
INSERT INTO public.cotes VALUES ('1k52x65qjg65314hvvtfbd8q931', 'mastermind', 'classique', 1456, 191, 3);
INSERT INTO public.cotes VALUES ('1k52x65qjg8fvda4tgqetbgt120', 'mastermind', 'classique', 1443, 197, 1);
INSERT INTO public.cotes VALUES ('1k52x65qhx4dyh4m4asqdsgqbgq', 'puissance4', 'classique', 1450, 197, 1);
INSERT INTO public.cotes VALUES ('1k52x65qhx6bv0ybd0wfdwq65ac', 'puissance4', 'classique', 1550, 197, 1);


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.erasures VALUES ('1k52x7zx63rfh25afwe9cek8vsw', '294ccbd7e362ad049e38e8fee7d3a484');


--
-- Data for Name: evenements; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.evenements VALUES ('1k52wm9h00262ve526snr4yt19c', 1, 1800000000.0000057, '[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00262ve526snr4yt19c', 4, 1800000000.0000095, '[{"type":"ajouter_joueur","siege":2,"nom":"Ben","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00262ve526snr4yt19c', 5, 1800000600.0000172, '[{"type":"prolongation","echeance":"2027-01-15T08:15:00Z"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgntzwt044x40hx5vg0', 1, 1800000600.000023, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgs5rf7hxdtwdwcvta1', 1, 1800000600.0000267, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgs5rf7hxdtwdwcvta1', 4, 1800000600.0000305, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qjg8v1wqc250q3xz54kj', 1, 1800000600.000103, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhk9k7tq1gvhz61sm12s', 1, 1800000600.0001068, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkdn5fbnjh0hph97r84', 1, 1800000600.0001106, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkdn5fbnjh0hph97r84', 3, 1800000600.0001144, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qjjwr97vw0a11r2fcv76', 1, 1800000600.0001812, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgs5rf7hxdtwdwcvta1', 7, 1800000600.000185, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_PLACE"],"bonne_place":2,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhgs5rf7hxdtwdwcvta1', 8, 1800000600.0001888, '[{"type":"nouveau_jeton","siege":2,"couleur":"ROUGE"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkdn5fbnjh0hph97r84', 4, 1800000600.0001926, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhkdn5fbnjh0hph97r84', 5, 1800000600.0001965, '[{"type":"pli","tour":1,"tapis":[["4S"],["6S"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO public.evenements VALUES ('1k52x65qhp6dkq1gcv2ge9ckgkk', 1, 1800000600.0002003, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhp6dkq1gcv2ge9ckgkk', 3, 1800000600.000204, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhp6dkq1gcv2ge9ckgkk', 4, 1800000600.000208, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpjn072x1ncmyc5grmx', 1, 1800000600.0002117, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpjn072x1ncmyc5grmx', 2, 1800000600.0002155, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpjn072x1ncmyc5grmx', 5, 1800000600.0002193, '[{"type":"ajouter_joueur","siege":3,"nom":"Carol","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpjn072x1ncmyc5grmx', 8, 1800000600.0002232, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE","BONNE_PLACE"],"bonne_place":2,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhpjn072x1ncmyc5grmx', 10, 1800000600.000227, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"nouveau_tour","siege":3,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhq5gj4z4keb3s65ytcb', 4, 1800000600.0002327, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"knuth","bot":"knuth","empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhq5gj4z4keb3s65ytcb', 10, 1800000600.0002365, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1},{"type":"nouveau_code","siege":2,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqeth1tp9v5try4xnh9', 3, 1800000600.0002403, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"auto","bot":"auto","empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqeth1tp9v5try4xnh9', 4, 1800000600.0002441, '[{"type":"pli","tour":1,"tapis":[["4H"],["6C"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqpsf1z7d2hq5fgvatd', 1, 1800000600.000248, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqpsf1z7d2hq5fgvatd', 2, 1800000600.0002518, '[{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqyvjcj1rzkkazy1x8b', 1, 1800000600.0002556, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqyvjcj1rzkkazy1x8b', 2, 1800000600.0002594, '[{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhqyvjcj1rzkkazy1x8b', 5, 1800000600.0002632, '[{"type":"ajouter_joueur","siege":3,"nom":"ハル","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qhtsfmwtxbzvh17e5pke', 1, 1800000600.0003471, '[{"type":"ajouter_joueur","siege":1,"nom":"ハル","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhtsfmwtxbzvh17e5pke', 3, 1800000600.000351, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qjt904txth6eq0srr2j1', 1, 1800000600.0004177, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhx8kh961jeh8k8s77gc', 1, 1800000600.0004253, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhx8kh961jeh8k8s77gc', 3, 1800000600.0004292, '[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxfnfsn1czmywg8hq0j', 1, 1800000600.000433, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxk0t2b6v0bm01ewt7t', 3, 1800000600.0004368, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"avide","bot":"avide","empreinte":null},{"type":"ajouter_joueur","siege":3,"nom":"avide 2","bot":"avide","empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxk0t2b6v0bm01ewt7t', 7, 1800000600.0004406, '[{"type":"ajouter_joueur","siege":4,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"miser","siege":2,"_cache":{"carte":126}},{"type":"miser","siege":3,"_cache":{"carte":109}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy2cgb8g6xfhzaw9jtd', 3, 1800000600.000452, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"prudent","bot":"prudent","empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyqhz7pdfmycdd1md63', 1, 1800000600.000473, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyqhz7pdfmycdd1md63', 3, 1800000600.0004768, '[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyzw37wmvn7hb2mep4k', 3, 1800000600.0004807, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"simple","bot":"simple","empreinte":null},{"type":"ajouter_joueur","siege":3,"nom":"hasard","bot":"hasard","empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyzw37wmvn7hb2mep4k', 5, 1800000600.0004845, '[{"type":"ajouter_joueur","siege":4,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', 2, 1800000600.000496, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"automate","bot":"automate","empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', 3, 1800000600.0004997, '[{"type":"ajouter_joueur","siege":3,"nom":"Omar","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzpnwegbdd9wwngsjqd', 2, 1800000600.0005035, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"hasard","bot":"hasard","empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzpnwegbdd9wwngsjqd', 4, 1800000600.0005093, '[{"type":"ajouter_joueur","siege":3,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x65qhx8kh961jeh8k8s77gc', 4, 1800000600.0005245, '[{"type":"prises","siege":1,"nombre":2,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxk0t2b6v0bm01ewt7t', 8, 1800000600.000536, '[{"type":"miser","siege":1,"_cache":{"carte":106}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxk0t2b6v0bm01ewt7t', 11, 1800000600.0005417, '[{"type":"miser","siege":4,"_cache":{"carte":108}},{"type":"miser","siege":2,"_cache":{"carte":139}},{"type":"miser","siege":3,"_cache":{"carte":134}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhxk0t2b6v0bm01ewt7t', 12, 1800000600.0005474, '[{"type":"miser","siege":1,"_cache":{"carte":116}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy2cgb8g6xfhzaw9jtd', 5, 1800000600.0005589, '[{"type":"pions","siege":1,"colonne":1,"_cache":{}},{"type":"pions","siege":2,"colonne":5,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhy2cgb8g6xfhzaw9jtd', 7, 1800000600.0005646, '[{"type":"pions","siege":1,"colonne":1,"_cache":{}},{"type":"pions","siege":2,"colonne":2,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyqhz7pdfmycdd1md63', 4, 1800000600.0005684, '[{"type":"sonder","siege":1,"_cache":{"case":1}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', 5, 1800000600.0005722, '[{"type":"debut_partie"},{"type":"retourner","siege":2,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzpnwegbdd9wwngsjqd', 5, 1800000600.000576, '[{"type":"saluer","siege":1,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyzw37wmvn7hb2mep4k', 8, 1800000600.0005875, '[{"type":"cartes","siege":1,"carte":"3S","_cache":{}},{"type":"cartes","siege":2,"carte":"6S","_cache":{}},{"type":"cartes","siege":3,"carte":"2S","_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyzw37wmvn7hb2mep4k', 12, 1800000600.0005932, '[{"type":"cartes","siege":4,"carte":"4S","_cache":{}},{"type":"recit","texte":"Seat 2 takes the trick with 6♠."},{"type":"cartes","siege":2,"carte":"2C","_cache":{}},{"type":"cartes","siege":3,"carte":"5C","_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', 6, 1800000600.0006046, '[{"type":"retourner","siege":1,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', 9, 1800000600.0006104, '[{"type":"retourner","siege":3,"_cache":{}},{"type":"recit","texte":"Seat 1 takes 5 cards."},{"type":"retourner","siege":2,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzpnwegbdd9wwngsjqd', 6, 1800000600.0006218, '[{"type":"secret","_cache":{"type":"saboter","siege":3}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzpnwegbdd9wwngsjqd', 8, 1800000600.0006275, '[{"type":"enqueter","siege":1,"_cache":{}},{"type":"recit","texte":"The search goes on."}]');
INSERT INTO public.evenements VALUES ('1k52x65qhyzw37wmvn7hb2mep4k', 14, 1800000600.0006313, '[{"type":"abandon","siege":4,"motif":"abandon"},{"type":"cartes","siege":4,"carte":"JC","_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', 10, 1800000600.0006351, '[{"type":"abandon","siege":3,"motif":"abandon"}]');
INSERT INTO public.evenements VALUES ('1k52x65qjp8hdhhwh3qdfv5bckv', 1, 1800000600.0012264, '[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"26496137d6a60b415b58e25bddeecfa64222890e4be01da9aafa32b0d6d6eb77"}]');
INSERT INTO public.evenements VALUES ('1k52x65qjpcg46ftrzf390q7en0', 1, 1800000600.0012302, '[{"type":"ajouter_joueur","siege":1,"nom":"Léa","bot":null,"empreinte":"e730db3c3df198c785b80d0811d850346de7128036b8af407204a291db84dac4"}]');
INSERT INTO public.evenements VALUES ('1k52x65qjpcg46ftrzf390q7en0', 4, 1800000600.0012379, '[{"type":"ajouter_joueur","siege":2,"nom":"ハル","bot":null,"empreinte":"750a12c111473d2c79ba0cf98bd3814151b7303ece3e4581b57f047685c87ac3"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qjpcg46ftrzf390q7en0', 7, 1800000600.0012531, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qjvjk0r2nnsm64vkrn3g', 3, 1800000600.0013943, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qjvjk0r2nnsm64vkrn3g', 6, 1800000600.001398, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52x65qjzadph3ce4n75865n78', 3, 1800000600.0015144, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé Martin","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x65qjzadph3ce4n75865n78', 6, 1800000600.0015182, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5addja7fn4z4ez4nxky', 4, 1800000661.0015488, '[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"कुमल","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5addja7fn4z4ez4nxky', 7, 1800000661.0015602, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5addja7fn4z4ez4nxky', 9, 1800000661.001564, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bays7g2djtgwxzbaan', 4, 1800000661.0015774, '[{"type":"ajouter_joueur","siege":1,"nom":"ガク","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Léa","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bays7g2djtgwxzbaan', 7, 1800000661.001585, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', 1, 1800000661.0015907, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', 3, 1800000661.0015945, '[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bw6j9c66qfjf7pvnae', 2, 1800000661.0015984, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"avide","bot":"avide","empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bw6j9c66qfjf7pvnae', 5, 1800000661.0016022, '[{"type":"ajouter_joueur","siege":3,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"miser","siege":2,"_cache":{"carte":109}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5c4dgrv7pvve4x3t1q6', 1, 1800000661.001606, '[{"type":"ajouter_joueur","siege":1,"nom":"Inès","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5c4dgrv7pvve4x3t1q6', 3, 1800000661.0016098, '[{"type":"ajouter_joueur","siege":2,"nom":"Omar","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', 4, 1800000661.0016212, '[{"type":"prises","siege":1,"nombre":3,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', 5, 1800000661.001627, '[{"type":"prises","siege":2,"nombre":3,"_cache":{}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', 7, 1800000661.0016327, '[{"type":"prises","siege":1,"nombre":1,"_cache":{}},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"fin","gagnants":[1],"perdants":[2],"rangs":[[1],[2]],"equipes":null}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bw6j9c66qfjf7pvnae', 6, 1800000661.0016441, '[{"type":"miser","siege":1,"_cache":{"carte":103}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5bw6j9c66qfjf7pvnae', 8, 1800000661.001648, '[{"type":"abandon","siege":3,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"egalite","motif":"abandon","gagnants":[1,2],"perdants":[3],"rangs":[[1,2],[3]],"equipes":null}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5c4dgrv7pvve4x3t1q6', 5, 1800000661.0016518, '[{"type":"renoncer","siege":1,"_cache":{"mot":"assez"}},{"type":"partie_terminee","resultat":{"issue":"defaite","motif":"renonce","gagnants":[],"perdants":[1,2],"rangs":[[1,2]],"equipes":null}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5dw2nqryqa9r5gk22mv', 1, 1800000661.0016613, '[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5dw2nqryqa9r5gk22mv', 4, 1800000661.001665, '[{"type":"ajouter_joueur","siege":2,"nom":"Cleo","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5dw2nqryqa9r5gk22mv', 6, 1800000661.001669, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null}}]');
INSERT INTO public.evenements VALUES ('1k52x7zx6d38sc5ct6mvr5gnx5w', 1, 1800000661.0016727, '[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5dw2nqryqa9r5gk22mv', 7, 1800000661.0016727, '[{"type":"revanche","id":"1k52x7zx6d38sc5ct6mvr5gnx5w"}]');
INSERT INTO public.evenements VALUES ('1k52x7zx6d38sc5ct6mvr5gnx5w', 2, 1800000661.0016785, '[{"type":"refus","siege":2}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5egxbs3z11w2fh6mry1', 1, 1800000661.0016823, '[{"type":"ajouter_joueur","siege":1,"nom":"Ana","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5egxbs3z11w2fh6mry1', 4, 1800000661.001686, '[{"type":"ajouter_joueur","siege":2,"nom":"Ben","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5erm9a7hea0w937hg0d', 1, 1800000661.00169, '[{"type":"ajouter_joueur","siege":1,"nom":"Ben","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5ewb96cnb8c200aev2s', 1, 1800000661.0016937, '[{"type":"ajouter_joueur","siege":1,"nom":"Cleo","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5ewb96cnb8c200aev2s', 2, 1800000661.0016994, '[{"type":"refus","siege":2}]');
INSERT INTO public.evenements VALUES ('1k52x7zx5egxbs3z11w2fh6mry1', 7, 1800000661.0017204, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x7zx63vqeydw65mnnbksx69', 1, 1800000661.002365, '[{"type":"ajouter_joueur","siege":1,"nom":"Erased","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx63zc9b6e06kt64v09nf', 1, 1800000661.002369, '[{"type":"ajouter_joueur","siege":1,"nom":"Unlisted","bot":null,"empreinte":null}]');
INSERT INTO public.evenements VALUES ('1k52x7zx643r4jqz9cr8vvwebeq', 3, 1800000661.0023727, '[{"type":"ajouter_joueur","siege":1,"nom":"Un","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Deux","bot":null,"empreinte":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', 4, 1800000691.0024185, '[{"type":"ajouter_joueur","siege":1,"nom":"Winner","bot":null,"empreinte":null},{"type":"ajouter_joueur","siege":2,"nom":"Loser","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', 7, 1800000691.002428, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', 9, 1800000691.0024319, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null}}]');
INSERT INTO public.evenements VALUES ('1k52x8wgq26z5a1j6dvw8tdczmk', 3, 1800000691.0024376, '[{"type":"ajouter_joueur","siege":1,"nom":"Winner","bot":null,"empreinte":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52x8wgq26z5a1j6dvw8tdczmk', 6, 1800000691.0024414, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","ROUGE","ROUGE"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52x8wgq26z5a1j6dvw8tdczmk', 8, 1800000691.0024452, '[{"type":"nouveau_code","siege":1,"tour":2,"jetons":["NOIR","VERT","BLANC","ROUGE"],"indicateurs":["BONNE_PLACE","BONNE_PLACE","BONNE_PLACE","BONNE_PLACE"],"bonne_place":4,"bonne_couleur":0},{"type":"partie_terminee","resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],"perdants":[],"rangs":null,"equipes":null}}]');


--
-- Data for Name: fins; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fins VALUES ('1k52x7zx647k2dg617jsby625z3', 2, 1, 1800000691.0024433, 2);


--
-- Data for Name: heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeats VALUES ('6e1b65e0ea0d', 'mastermind', 1800000000);
INSERT INTO public.heartbeats VALUES ('6e1b65e0ea0d', 'bataille', 1800000000);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'mastermind', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'bataille', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'allumettes', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'encheres', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'puissance4', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'chasse', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'whist', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'grande_bataille', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('92f3d977e903', 'espion', 1800000661.002);
INSERT INTO public.heartbeats VALUES ('54adb7089bb6', 'mastermind', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('54adb7089bb6', 'bataille', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'mastermind', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'bataille', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'allumettes', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'encheres', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'puissance4', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'chasse', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'whist', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'grande_bataille', 1800000691.002);
INSERT INTO public.heartbeats VALUES ('0648f3450ad3', 'espion', 1800000691.002);


--
-- Data for Name: liaisons; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.liaisons VALUES ('71f43e38fa8753e6f2ed5992a8be5564', '56a04fef80a40326c9c46962297a3857', 1800001261.002, 'f87fa6f75db3c6af69f0a34bd8339a02ab36102d389dae12ec8760f2978fa631', NULL);
INSERT INTO public.liaisons VALUES ('0e44840dbc522ab35e39d5984052e9e6', '3d65c75cb4b071d0edcd59597a4c48a6', 1800001261.002, 'c0a4d7bfb2dd5b5594b023f603d184bf05eba7a82da4aed7370ee0828640f61f', '88e544848b4796ce242ffc0c384f18d6');


--
-- Data for Name: manches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.manches VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 1, 1, '1k52x65qjr2h68ydqb22c6t0vdv', 2);
INSERT INTO public.manches VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 2, 1, '1k52x65qjrw6kcvv65zxk3e379t', 1);
INSERT INTO public.manches VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 2, 2, '1k52x65qjs6gf935q5rcbf25jzr', 13);
INSERT INTO public.manches VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 1, 1, '1k52x65qjtg7rf3a6bgycbvcmep', 2);
INSERT INTO public.manches VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 2, 2, '1k52x65qjvjk0r2nnsm64vkrn3g', NULL);
INSERT INTO public.manches VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 2, 1, '1k52x65qjv9pvxfn3e7vf2zfjv2', 1);
INSERT INTO public.manches VALUES ('1k52x65qjvwzpx7c701p6ngnfh2', 1, 1, '1k52x65qjwbss5w5pqdpbkrks02', 2);
INSERT INTO public.manches VALUES ('1k52x65qjvwzpx7c701p6ngnfh2', 2, 1, '1k52x65qjx0rd5te4yb6qee3ggv', 1);
INSERT INTO public.manches VALUES ('1k52x65qjvwzpx7c701p6ngnfh2', 2, 2, '1k52x65qjxar8daqakf6qajhghw', 13);
INSERT INTO public.manches VALUES ('1k52x65qjxxdnwtqew6jxbym4zy', 1, 1, '1k52x65qjyc0791tgtgw9jg46dr', 2);
INSERT INTO public.manches VALUES ('1k52x65qjxxdnwtqew6jxbym4zy', 2, 2, '1k52x65qjzadph3ce4n75865n78', NULL);
INSERT INTO public.manches VALUES ('1k52x65qjxxdnwtqew6jxbym4zy', 2, 1, '1k52x65qjz1pmzxxr9ah1a8bq1q', 1);
INSERT INTO public.manches VALUES ('2027-01-15', 1, 1, '1k52x65qjzwmztbq73ecw3jyjj8', 1);
INSERT INTO public.manches VALUES ('1k52x7zx647k2dg617jsby625z3', 2, 1, '1k52x8wgq26z5a1j6dvw8tdczmk', NULL);


--
-- Data for Name: mentions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.mentions VALUES ('1k52x65qjg8v1wqc250q3xz54kj', 'e6c9296b16ad10445a32a42e0104aa3a', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjg8v1wqc250q3xz54kj', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjjwr97vw0a11r2fcv76', 'e6c9296b16ad10445a32a42e0104aa3a', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjjwr97vw0a11r2fcv76', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjt904txth6eq0srr2j1', 'e6c9296b16ad10445a32a42e0104aa3a', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjt904txth6eq0srr2j1', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjr2h68ydqb22c6t0vdv', '1k52x65qjqfxzmv0xqqdzandpdt/1', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjrw6kcvv65zxk3e379t', '1k52x65qjqfxzmv0xqqdzandpdt/2', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjs6gf935q5rcbf25jzr', '1k52x65qjqfxzmv0xqqdzandpdt/2', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjtg7rf3a6bgycbvcmep', '1k52x65qjsxsn2m9n0mar6wqve6/1', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjv9pvxfn3e7vf2zfjv2', '1k52x65qjsxsn2m9n0mar6wqve6/2', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjvjk0r2nnsm64vkrn3g', '1k52x65qjsxsn2m9n0mar6wqve6/2', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjwbss5w5pqdpbkrks02', '1k52x65qjvwzpx7c701p6ngnfh2/1', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjx0rd5te4yb6qee3ggv', '1k52x65qjvwzpx7c701p6ngnfh2/2', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjxar8daqakf6qajhghw', '1k52x65qjvwzpx7c701p6ngnfh2/2', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjyc0791tgtgw9jg46dr', '1k52x65qjxxdnwtqew6jxbym4zy/1', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjz1pmzxxr9ah1a8bq1q', '1k52x65qjxxdnwtqew6jxbym4zy/2', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjzadph3ce4n75865n78', '1k52x65qjxxdnwtqew6jxbym4zy/2', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x65qjzwmztbq73ecw3jyjj8', '2027-01-15/1', 3, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x7zx5dw2nqryqa9r5gk22mv', '3c0fa7905173ed0c3e983807f6672903', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x7zx6d38sc5ct6mvr5gnx5w', '3d65c75cb4b071d0edcd59597a4c48a6', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x7zx6d38sc5ct6mvr5gnx5w', '3c0fa7905173ed0c3e983807f6672903', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x7zx5egxbs3z11w2fh6mry1', '56a04fef80a40326c9c46962297a3857', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x7zx5erm9a7hea0w937hg0d', '3d65c75cb4b071d0edcd59597a4c48a6', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x7zx5ewb96cnb8c200aev2s', '56a04fef80a40326c9c46962297a3857', 1, NULL, NULL);
INSERT INTO public.mentions VALUES ('1k52x7zx5f56p1q9ea531v1ev2t', '3c0fa7905173ed0c3e983807f6672903', -1, NULL, 1800000661.001711);
INSERT INTO public.mentions VALUES ('1k52x7zx5f56p1q9ea531v1ev2t', '3d65c75cb4b071d0edcd59597a4c48a6', -1, NULL, 1800000661.001711);
INSERT INTO public.mentions VALUES ('1k52x7zx5f56p1q9ea531v1ev2t', '3d65c75cb4b071d0edcd59597a4c48a6', 1, NULL, 1800000661.001711);
INSERT INTO public.mentions VALUES ('1k52x8wgq26z5a1j6dvw8tdczmk', '1k52x7zx647k2dg617jsby625z3/2', 3, NULL, NULL);


--
-- Data for Name: offers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.offers VALUES ('1k52x65qhy62zvcc3veqxqtgakk', 'puissance4 classique 60', '80f90e9a96708072aa09814a7c0fcd9d', '80f90e9a96708072aa09814a7c0fcd9d', 'Omar', '92f3d977e903', '1k52x65qhyjp07erv8651s2w2hk');
INSERT INTO public.offers VALUES ('1k52x65qjgg620qmsbqr4s4ym6y', 'mastermind classique 60', '2b723c991e2a6d26da09486b83c6309f', '2b723c991e2a6d26da09486b83c6309f', 'Léa', '92f3d977e903', '1k52x65qjgv5ghphf60tvt4g3hw');
INSERT INTO public.offers VALUES ('1k52x65qjhapct9zbd706f7a68b', 'mastermind classique 60', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'ハル', '92f3d977e903', '1k52x65qjhp44b4fhfd6jasv7jw');
INSERT INTO public.offers VALUES ('1k52x65qjj52828xtkmjjsw6cny', 'mastermind classique 60', '2b723c991e2a6d26da09486b83c6309f', '2b723c991e2a6d26da09486b83c6309f', 'Léa', '92f3d977e903', '1k52x65qjjgp6nc7ts7wzdtqvzy');
INSERT INTO public.offers VALUES ('1k52x65qjk0xghwjgyfxx2tkxwp', 'mastermind classique 60', '9bb3fb649e3151ee7fb40dff5054169d', '9bb3fb649e3151ee7fb40dff5054169d', 'ガク', '92f3d977e903', '1k52x65qjkbm8pqn4dykedeemew');
INSERT INTO public.offers VALUES ('1k52x65qjktjfr19kj919mrxadh', 'mastermind classique 60', '2b723c991e2a6d26da09486b83c6309f', '2b723c991e2a6d26da09486b83c6309f', 'Léa', '92f3d977e903', '1k52x65qjm8kcm8drg1xefxc741');
INSERT INTO public.offers VALUES ('1k52x65qjmq8w6ggkfnrgdszz13', 'mastermind classique 60', '9bb3fb649e3151ee7fb40dff5054169d', '9bb3fb649e3151ee7fb40dff5054169d', 'ガク', '92f3d977e903', '1k52x65qjn2tz4dtbhr6mdhcj9d');
INSERT INTO public.offers VALUES ('1k52x65qjnmvdd6181qtv2jm5zt', 'mastermind classique 60', '4a0ce0c6af27fd6d548c399b4686c4d8', '4a0ce0c6af27fd6d548c399b4686c4d8', 'Noé', '92f3d977e903', '1k52x65qjnzqaqx7gcdzy5azza0');
INSERT INTO public.offers VALUES ('1k52x7zx5a1vn30e4kgjyfrvggm', 'mastermind classique 60', '9bb3fb649e3151ee7fb40dff5054169d', '9bb3fb649e3151ee7fb40dff5054169d', 'ガク', '92f3d977e903', '1k52x7zx5addja7fn4z4ez4nxky');
INSERT INTO public.offers VALUES ('1k52x7zx5ay9xmk9hjx97f3mh6z', 'mastermind classique 60', '9bb3fb649e3151ee7fb40dff5054169d', '9bb3fb649e3151ee7fb40dff5054169d', 'ガク', '92f3d977e903', '1k52x7zx5bays7g2djtgwxzbaan');
INSERT INTO public.offers VALUES ('1k52x8wgq17fnqcwqv5m35639k6', 'mastermind classique 60', '609c3e6ee780445ab0c321e13bc50dac', '609c3e6ee780445ab0c321e13bc50dac', 'Winner', '0648f3450ad3', '1k52x8wgq1j28gs9a7hne7e4h5y');
INSERT INTO public.offers VALUES ('1k52x8wgq2hpcc9070wvr55eesw', 'bataille classique 60', 'c772ffc26f2e58f8e3acf94da3b71213', 'c772ffc26f2e58f8e3acf94da3b71213', 'Joueur', '0648f3450ad3', NULL);


--
-- Data for Name: outages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outages VALUES ('mastermind', 1800000000, 1800000600);
INSERT INTO public.outages VALUES ('allumettes', 1800000661.002, 1800000691.002);


--
-- Data for Name: participants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.participants VALUES ('1k52wm9h00262ve526snr4yt19c', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000000000009, NULL);
INSERT INTO public.participants VALUES ('1k52wm9h00262ve526snr4yt19c', '56a04fef80a40326c9c46962297a3857', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000000000009, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhgntzwt044x40hx5vg0', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000600000023, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhgs5rf7hxdtwdwcvta1', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000030, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhgs5rf7hxdtwdwcvta1', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600000030, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjg8v1wqc250q3xz54kj', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000600000103, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhh078r6r3v4jb8tyvj2', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000103, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhh078r6r3v4jb8tyvj2', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'terminee', 4, '1k52x65qjg8v1wqc250q3xz54kj', NULL, 1800000600000103, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhk9k7tq1gvhz61sm12s', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL, 1800000600000106, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkdn5fbnjh0hph97r84', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL, 1800000600000114, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkdn5fbnjh0hph97r84', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL, 1800000600000114, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjjwr97vw0a11r2fcv76', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL, 1800000600000181, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkms4ydw326njffrygb', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'terminee', 2, NULL, NULL, 1800000600000181, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhkms4ydw326njffrygb', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'terminee', 4, '1k52x65qjjwr97vw0a11r2fcv76', NULL, 1800000600000181, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhp6dkq1gcv2ge9ckgkk', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL, 1800000600000204, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhp6dkq1gcv2ge9ckgkk', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL, 1800000600000204, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhpjn072x1ncmyc5grmx', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'en_cours', 8, NULL, NULL, 1800000600000227, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhpjn072x1ncmyc5grmx', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000227, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhpjn072x1ncmyc5grmx', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600000227, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhq5gj4z4keb3s65ytcb', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000232, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhqeth1tp9v5try4xnh9', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL, 1800000600000240, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhqpsf1z7d2hq5fgvatd', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000600000251, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhqpsf1z7d2hq5fgvatd', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_attente', 4, NULL, NULL, 1800000600000251, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhqyvjcj1rzkkazy1x8b', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'en_cours', 8, NULL, NULL, 1800000600000263, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhqyvjcj1rzkkazy1x8b', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600000263, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhqyvjcj1rzkkazy1x8b', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600000263, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhr9326ndwkcded7gbz4', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'terminee', 8, NULL, NULL, 1800000600000343, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhr9326ndwkcded7gbz4', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600000343, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhr9326ndwkcded7gbz4', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600000343, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhtsfmwtxbzvh17e5pke', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours', 2, NULL, NULL, 1800000600000351, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhtsfmwtxbzvh17e5pke', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours', 4, NULL, NULL, 1800000600000351, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjt904txth6eq0srr2j1', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente', 2, NULL, NULL, 1800000600000417, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhv1kh0jcx7a3a8s19yy', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'terminee', 2, NULL, NULL, 1800000600000417, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhv1kh0jcx7a3a8s19yy', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'terminee', 4, '1k52x65qjt904txth6eq0srr2j1', NULL, 1800000600000417, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhx8kh961jeh8k8s77gc', 'aa3ba62ce9e8f94854fc2280122d624c', 'allumettes', 'en_cours', 2, NULL, NULL, 1800000600000429, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhx8kh961jeh8k8s77gc', '80f90e9a96708072aa09814a7c0fcd9d', 'allumettes', 'en_cours', 4, NULL, NULL, 1800000600000429, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhxfnfsn1czmywg8hq0j', 'aa3ba62ce9e8f94854fc2280122d624c', 'encheres', 'en_attente', 2, NULL, NULL, 1800000600000433, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhxk0t2b6v0bm01ewt7t', 'aa3ba62ce9e8f94854fc2280122d624c', 'encheres', 'en_cours', 2, NULL, NULL, 1800000600000440, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhxk0t2b6v0bm01ewt7t', '80f90e9a96708072aa09814a7c0fcd9d', 'encheres', 'en_cours', 16, NULL, NULL, 1800000600000440, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhy2cgb8g6xfhzaw9jtd', 'aa3ba62ce9e8f94854fc2280122d624c', 'puissance4', 'en_cours', 2, NULL, NULL, 1800000600000452, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyqhz7pdfmycdd1md63', 'aa3ba62ce9e8f94854fc2280122d624c', 'chasse', 'en_cours', 2, NULL, NULL, 1800000600000476, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyqhz7pdfmycdd1md63', '80f90e9a96708072aa09814a7c0fcd9d', 'chasse', 'en_cours', 4, NULL, NULL, 1800000600000476, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzpnwegbdd9wwngsjqd', 'aa3ba62ce9e8f94854fc2280122d624c', 'espion', 'en_cours', 2, NULL, NULL, 1800000600000509, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzpnwegbdd9wwngsjqd', '80f90e9a96708072aa09814a7c0fcd9d', 'espion', 'en_cours', 8, NULL, NULL, 1800000600000509, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyzw37wmvn7hb2mep4k', 'aa3ba62ce9e8f94854fc2280122d624c', 'whist', 'en_cours', 2, NULL, NULL, 1800000600000631, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyzw37wmvn7hb2mep4k', '80f90e9a96708072aa09814a7c0fcd9d', 'whist', 'en_cours', 16, NULL, NULL, 1800000600000631, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', 'aa3ba62ce9e8f94854fc2280122d624c', 'grande_bataille', 'en_cours', 2, NULL, NULL, 1800000600000635, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', '80f90e9a96708072aa09814a7c0fcd9d', 'grande_bataille', 'en_cours', 8, NULL, NULL, 1800000600000635, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhxtw7ymv54f9x7m328t', 'aa3ba62ce9e8f94854fc2280122d624c', 'encheres', 'terminee', 2, NULL, NULL, 1800000600000688, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhxtw7ymv54f9x7m328t', '80f90e9a96708072aa09814a7c0fcd9d', 'encheres', 'terminee', 8, NULL, NULL, 1800000600000688, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyjp07erv8651s2w2hk', 'aa3ba62ce9e8f94854fc2280122d624c', 'puissance4', 'terminee', 4, NULL, NULL, 1800000600000803, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhyjp07erv8651s2w2hk', '80f90e9a96708072aa09814a7c0fcd9d', 'puissance4', 'terminee', 2, NULL, NULL, 1800000600000803, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhz64sjzfbjj7fn4e1bp', 'aa3ba62ce9e8f94854fc2280122d624c', 'whist', 'terminee', 2, NULL, NULL, 1800000600000959, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhz64sjzfbjj7fn4e1bp', '80f90e9a96708072aa09814a7c0fcd9d', 'whist', 'terminee', 16, NULL, NULL, 1800000600000959, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzzevf7c03ryhgkvqt6', 'aa3ba62ce9e8f94854fc2280122d624c', 'espion', 'terminee', 2, NULL, NULL, 1800000600000999, NULL);
INSERT INTO public.participants VALUES ('1k52x65qhzzevf7c03ryhgkvqt6', '80f90e9a96708072aa09814a7c0fcd9d', 'espion', 'terminee', 8, NULL, NULL, 1800000600000999, NULL);
INSERT INTO public.participants VALUES ('1k52x65qj07qn25nf00564exswa', 'aa3ba62ce9e8f94854fc2280122d624c', 'chasse', 'terminee', 2, NULL, NULL, 1800000600001024, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjgv5ghphf60tvt4g3hw', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600001064, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjgv5ghphf60tvt4g3hw', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001064, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjhp44b4fhfd6jasv7jw', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001091, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjhp44b4fhfd6jasv7jw', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600001091, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjjgp6nc7ts7wzdtqvzy', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600001117, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjjgp6nc7ts7wzdtqvzy', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001117, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjkbm8pqn4dykedeemew', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001144, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjkbm8pqn4dykedeemew', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600001144, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjm8kcm8drg1xefxc741', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001173, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjm8kcm8drg1xefxc741', 'a8e485dee6a54f7acd637b900ce2c412', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600001173, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjn2tz4dtbhr6mdhcj9d', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001199, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjn2tz4dtbhr6mdhcj9d', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600001199, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjnzqaqx7gcdzy5azza0', 'bcb9eafecc7fad07188abc4c601dc59e', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600001222, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjnzqaqx7gcdzy5azza0', '4a0ce0c6af27fd6d548c399b4686c4d8', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001222, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjp8hdhhwh3qdfv5bckv', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000600001226, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjpcg46ftrzf390q7en0', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000600001237, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjpcg46ftrzf390q7en0', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600001237, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjpg7t9cbh31p2kr1ph5', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 4, NULL, NULL, 1800000600001249, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjpg7t9cbh31p2kr1ph5', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001249, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjq7agha72gtb3gss07m', '66d758ec8ff4c536dd2876af7e2faef6', 'bataille', 'terminee', 2, NULL, NULL, 1800000600001260, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjr2h68ydqb22c6t0vdv', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001289, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjrw6kcvv65zxk3e379t', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001312, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjs6gf935q5rcbf25jzr', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001337, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjtg7rf3a6bgycbvcmep', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001367, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjv9pvxfn3e7vf2zfjv2', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001388, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjvjk0r2nnsm64vkrn3g', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600001394, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjwbss5w5pqdpbkrks02', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001426, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjx0rd5te4yb6qee3ggv', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001443, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjxar8daqakf6qajhghw', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001464, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjyc0791tgtgw9jg46dr', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001491, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjz1pmzxxr9ah1a8bq1q', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001508, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjzadph3ce4n75865n78', '66492d4bd01009f3661db60e9c85f745', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000600001514, NULL);
INSERT INTO public.participants VALUES ('1k52x65qjzwmztbq73ecw3jyjj8', 'e3ea7aa554d76bdf7ebfde6c22a3ec06', 'mastermind', 'terminee', 2, NULL, NULL, 1800000600001535, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5addja7fn4z4ez4nxky', 'bcb9eafecc7fad07188abc4c601dc59e', 'mastermind', 'terminee', 4, NULL, NULL, 1800000661001564, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5addja7fn4z4ez4nxky', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'terminee', 2, NULL, NULL, 1800000661001564, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5bays7g2djtgwxzbaan', '9bb3fb649e3151ee7fb40dff5054169d', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000661001585, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5bays7g2djtgwxzbaan', '2b723c991e2a6d26da09486b83c6309f', 'mastermind', 'en_cours', 4, NULL, 'mastermind classique 60', 1800000661001585, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', 'aa3ba62ce9e8f94854fc2280122d624c', 'allumettes', 'terminee', 2, NULL, NULL, 1800000661001632, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', '80f90e9a96708072aa09814a7c0fcd9d', 'allumettes', 'terminee', 4, NULL, NULL, 1800000661001632, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5bw6j9c66qfjf7pvnae', 'aa3ba62ce9e8f94854fc2280122d624c', 'encheres', 'terminee', 2, NULL, NULL, 1800000661001648, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5bw6j9c66qfjf7pvnae', '80f90e9a96708072aa09814a7c0fcd9d', 'encheres', 'terminee', 8, NULL, NULL, 1800000661001648, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5c4dgrv7pvve4x3t1q6', 'aa3ba62ce9e8f94854fc2280122d624c', 'chasse', 'terminee', 2, NULL, NULL, 1800000661001651, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5c4dgrv7pvve4x3t1q6', '80f90e9a96708072aa09814a7c0fcd9d', 'chasse', 'terminee', 4, NULL, NULL, 1800000661001651, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx6d38sc5ct6mvr5gnx5w', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000661001678, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5dw2nqryqa9r5gk22mv', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'terminee', 2, NULL, NULL, 1800000661001672, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5dw2nqryqa9r5gk22mv', '3c0fa7905173ed0c3e983807f6672903', 'mastermind', 'terminee', 4, NULL, NULL, 1800000661001672, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5egxbs3z11w2fh6mry1', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'en_cours', 2, NULL, NULL, 1800000661001686, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5egxbs3z11w2fh6mry1', '56a04fef80a40326c9c46962297a3857', 'mastermind', 'en_cours', 4, NULL, NULL, 1800000661001686, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5erm9a7hea0w937hg0d', '3d65c75cb4b071d0edcd59597a4c48a6', 'mastermind', 'invitation', 0, NULL, NULL, 1800000661001690, '12ca0bee5235ea633739');
INSERT INTO public.participants VALUES ('1k52x7zx5erm9a7hea0w937hg0d', '56a04fef80a40326c9c46962297a3857', 'mastermind', 'en_attente', 2, NULL, NULL, 1800000661001690, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5ewb96cnb8c200aev2s', '3c0fa7905173ed0c3e983807f6672903', 'bataille', 'en_attente', 2, NULL, NULL, 1800000661001699, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx5ewb96cnb8c200aev2s', '56a04fef80a40326c9c46962297a3857', 'bataille', 'refus', 0, NULL, NULL, 1800000661001699, '12caa09934eccbdc5c64');
INSERT INTO public.participants VALUES ('1k52x7zx63vqeydw65mnnbksx69', '294ccbd7e362ad049e38e8fee7d3a484', 'allumettes', 'en_attente', 2, NULL, NULL, 1800000661002365, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx63zc9b6e06kt64v09nf', 'a53443f4baf36caddafb00bad57cdbc6', 'allumettes', 'en_attente', 2, NULL, NULL, 1800000661002369, NULL);
INSERT INTO public.participants VALUES ('1k52x7zx643r4jqz9cr8vvwebeq', '609c3e6ee780445ab0c321e13bc50dac', 'allumettes', 'en_cours', 6, NULL, NULL, 1800000661002372, NULL);
INSERT INTO public.participants VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', '1dc43595825a21c579bfd35774c2613a', 'mastermind', 'terminee', 4, NULL, NULL, 1800000691002431, NULL);
INSERT INTO public.participants VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', '609c3e6ee780445ab0c321e13bc50dac', 'mastermind', 'terminee', 2, NULL, NULL, 1800000691002431, NULL);
INSERT INTO public.participants VALUES ('1k52x8wgq26z5a1j6dvw8tdczmk', '609c3e6ee780445ab0c321e13bc50dac', 'mastermind', 'terminee', 2, NULL, NULL, 1800000691002445, NULL);


--
-- Data for Name: parties; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.parties VALUES ('1k52wm9h00262ve526snr4yt19c', 'mastermind', 'en_cours', false, 5, 1, 1800000900, 1800000600.0000172, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Ben","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":300,"date_creation":"2027-01-15T08:00:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000000.000002,"delai":300,"version":5,"echeance":1800000900.0,"wound":1800000600.0,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"56a04fef80a40326c9c46962297a3857"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"a690a548112dde8db2b40de6e38f7406ee72d90d02335bed12e751768fe74e39","statut":"en_cours","sieges":[[1,"Ana",null,false],[2,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["2152","4431"],"brouillon":"","plans":[]}}}', 'classique', 2, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhgntzwt044x40hx5vg0', 'mastermind', 'en_attente', true, 1, 0, NULL, 1800000600.000023, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000021,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"1a9b22b402577c4e7327c1277a283e055fee92c85c0c005cb76525efb2d84a1c","statut":"en_attente","sieges":[[1,"Alice",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, 1800004200.000023, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhgs5rf7hxdtwdwcvta1', 'mastermind', 'en_cours', true, 8, 1, 1800004200, 1800000600.0001888, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0000248,"publique":true,"delai":3600,"version":8,"echeance":1800004200.0,"wound":1800000600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"8c045b94f862d2958ba7582340d40497983f73116705ebc97399e9346f631a50","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["5125 1122:20","2661"],"brouillon":"1","plans":[]}}}', 'classique', 4, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhh078r6r3v4jb8tyvj2', 'mastermind', 'terminee', true, 16, 2, NULL, 1800000600.000103, 'zeLudQOgfo1W8kBotUfmHVxIfuMBgyMnMBecGsCy2qHLKT6LAQByxR0FhBmpQ5KUXw+0rLM0sSC2GJTWy4tXIXNfAUNfQNMTAwsoQFL9RKBGsZJhtalRhZlqYlW5RZlhemGxkalBoXFFlapKdpVQLALnVqa4=', 'zeLudQOgftdZNSgMxGAbgqww9gHz/SWbpMSwukkwitosym1oED9RzeDEzLeiooy2CqyHDMLwhvM+Xv/WrWA4ULKHFAUFEI1MUKtAWMXJc6t+UAgzgZnoytWP9egN57yLaPOcKt0oH03Hz4Pf4NGZSGPnwrLLdrJZre0W+qdbVZ1cSUK4UKldOlmtDNESfLWO2Nkka1PvH85i7/Pn9ohL0X0r8ikT1LWVKQYXEQICkpMDODVbEEIO2PXgNOZdSkxsc+SGKT65Gi6iZr0Hmbvd6nItyNuZ2lz69/BBmBv/6Ei/0sy9iTF3bBPUMnTBpU6BFQ0XuVIx6wI7YsAf6RtHpT6cR3qbLyxsowesi', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjg8v1wqc250q3xz54kj', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000600.000103, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Bob","refus":false}]}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000103,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhh078r6r3v4jb8tyvj2","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Zoé","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Bob","refus":false,"defi":null}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"bbae08d670c1447747bacc91cb8aa6b52ed04c6ffc207b7f5cec8ef2093209f0","statut":"en_attente","sieges":[[1,"Zoé",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhk9k7tq1gvhz61sm12s', 'bataille', 'en_attente', true, 1, 0, NULL, 1800000600.0001068, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000105,"publique":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"301f149e827742cb2cd2cfe94a66fc4fe1a45ce2bbfaca924539ea4b2afcdc85","statut":"en_attente","sieges":[[1,"Alice",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, 1800004200.0001068, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhkdn5fbnjh0hph97r84', 'bataille', 'en_cours', true, 5, 2, 1800004200, 1800000600.0001965, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001087,"publique":true,"delai":3600,"version":5,"echeance":1800004200.0,"wound":1800000600.0,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"ff27bdf79b66743f4201fb55eaa9c4cd82d8e50238cee9243d32cbb30fdc384c","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["AD 3S 9C 10S 8C 10D 8D 9H 6D 9D 7D QS QC 6H 3H 2D 10C 8H 2H JS 5C QD 2S 2C 4C",""],["AC 5D QH 10H KC KH JH JD 7S KS 4D AH 3D 7C AS 7H JC 9S 8S 6C 4H KD 3C 5H 5S 6S 4S",""]],"prets":[0,0],"repere":[1,"e39a8a89697cc632a82b5c224/e5caddbb7d4e37e7b9864d35564"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["4S"],["6S"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}', 'classique', 6, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjjwr97vw0a11r2fcv76', 'bataille', 'en_attente', false, 1, 0, NULL, 1800000600.0001812, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Bob","refus":false}]}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001812,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhkms4ydw326njffrygb","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Zoé","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Bob","refus":false,"defi":null}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"f5806ee8991712df21fc462014a8de3e75c5cac8754f465a96d3dffb403fdbf8","statut":"en_attente","sieges":[[1,"Zoé",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhkms4ydw326njffrygb', 'bataille', 'terminee', true, 9, 3, NULL, 1800000600.0001812, 'zeLudQOgfwx8v1KwVjQlETFT+4ZXEBy8wIHIyc8H5ASyLLbKc8pMoMBBH/KWmJ+YQVZyBCjCU6AMZCKxHi+H2FZZmFqQWwxIbWTFrZK5rYKhraBpiYGFlCIrhKJQoVjLMNjWqMDMtzMoqL7I0Lys3SDQ0LDJKSy4zN1OqBQATZ6pO', 'zeLudQOgfrVbLblwhDP0VK+uoAQwGL6ewQJPViF2lLIALUpJF1Cwmlap8UL+jP1ZPkra37agTtZG4PIyvH0g+Pn/vmMera1Bnw9Q01UUra11FU60ZSg61Yj1WfYcYFCn1ThatCc//4B8/KpHXQZ7pW2c+kft4c/Nwz37/oKrW92b2vaez4zX7ivAONT1D96Mp06fhiRMb9SkIyjV06rqTtBFB6f31c487rX71LxDxlrQD1xgR6gx20Ty18WTlRfRsZCeGafUSene6u4HszLTWqIY8GuJY2kRd2WN/DcZ8uPv6ZQ0ozxDz/q79IvwJMCvcf4L3q1PEaFPARsAIWiW4LIAZvIwi5wghwrbAZQZTwCSgBBuZZZ/BZdHIwLKLsBG9CDYBy3X8zrVcAi825KcMuwTbBLsCuwgswgKUAUWSYSsmxK/4kasCIYM92C7gJaAEVtzF32mbYX8u35q6ybPwsFgX9L6GthhDg4yr7EazF+R8GL31zoGwN4cLB1v9Ys0pvvf5BYtxzfA4PWUouf4nrZM0nPTgx8dvz8M5CA==', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhp6dkq1gcv2ge9ckgkk', 'bataille', 'en_cours', false, 4, 1, NULL, 1800000600.000208, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0001984,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"e3522b99304b73aafa08896d1515230f3f6fa6e5ee89cb975cba16d16e45de75","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["10D 4C 9S QH 8D JS 4S 10C AD 5S 7C 10H KH 5C AC 9C QD 7H 2S 4D KD 6S 6D QC 3H JH",""],["8C 8H JD 10S 3C 5D 4H 2D 3S 7D 9D 8S 2C 7S 5H 9H 3D 6C KS QS JC AH 6H 2H AS KC",""]],"prets":[1,0],"repere":[0,"a49c8b4ae57ad5e9c724d66c3b/88ba35423798275936dcbe62ed"],"periode":null,"dernier_pli":null}}}', 'classique', 4, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhpjn072x1ncmyc5grmx', 'mastermind', 'en_cours', false, 10, 1, NULL, 1800000600.000227, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":true,"profil":null,"elimine":false},{"siege":3,"nom":"Carol","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002098,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"ee803c7a9bd03457749564d44256644100e4c9bb528b7f9dd3b15c9b682ea419","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"Bob",null,true],[3,"Carol",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":2,"plateaux":["6152 1122:20","5256","2141"],"brouillon":"","plans":[]}}}', 'classique', 8, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhq5gj4z4keb3s65ytcb', 'mastermind', 'en_cours', false, 10, 2, NULL, 1800000600.0002365, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"knuth","bot":"knuth","abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":true,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000229,"entrainement":true,"version":10,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"bdb92e3d989956af57338f7a9a2f299e0031145b403d95b5f79ded75bed2277c","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"knuth","knuth",false]],"fin":null,"state":{"secrets":["3456","6543"],"tour":2,"courant":0,"plateaux":["3456 1122:00","6543 1122:00"],"brouillon":"","plans":[[2,"1122 3345"]]}}}', 'classique', 2, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhqeth1tp9v5try4xnh9', 'bataille', 'en_cours', false, 4, 2, NULL, 1800000600.0002441, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"auto","bot":"auto","abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002384,"version":4,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"1060031efebb0c62deb138dd63c46c8e88b97a8cffbb0558f9e7daabd2648c57","statut":"en_cours","sieges":[[1,"Alice",null,false],[2,"auto","auto",false]],"fin":null,"state":{"donne":[],"mains":[["4C 7H 3S 4S 5H 2D QC KH 8C 10H 5S AH 6S AS AD 8D 9H 3C 7D JH QD 8S 2S 9C 10D",""],["2H 6H 10S KS 9D 3D 9S 5D 7S KD 5C JD KC QS 6D 8H AC QH 3H 2C 10C JS 4D 7C JC 6C 4H",""]],"prets":[0,0],"repere":[1,"473452cd8a5e6ee8937bc829a/26ad93957d5bdc68ec32ab47b64"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["4H"],["6C"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}', 'classique', 2, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhqpsf1z7d2hq5fgvatd', 'mastermind', 'en_attente', false, 2, 0, NULL, 1800000600.0002518, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.000246,"version":2,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"fa7adcb50a2b3b51b459b477c39154df60beb923df89d59e1c8578e19fa2bd84","statut":"en_attente","sieges":[[1,"Lou",null,false],[2,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, 1800004200.0002518, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhqyvjcj1rzkkazy1x8b', 'mastermind', 'en_cours', false, 5, 1, NULL, 1800000600.0002632, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"ハル","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0002537,"version":5,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"dc5ce87780fe3831328b42f36170add36be2a9b861421acaaeb01eda7607bcd0","statut":"en_cours","sieges":[[1,"Lou",null,false],[2,"Léa",null,false],[3,"ハル",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["3315","3143","4666"],"brouillon":"","plans":[]}}}', 'classique', 2, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhr9326ndwkcded7gbz4', 'mastermind', 'terminee', false, 22, 2, NULL, 1800000600.0003433, 'zeLudQOgfIz5ejEmKF1KjxSe/lPiwBYZCTmYuODOAZbHFlM/hlYlUMdEYZuLj5v7HzaspMBNHiiC/gNQxBhkJrJuL4TYWlmYWpBbDEjBZqcXIXNfAUNfQNMTAwsoQlGqiMJMNAG39wKQ=', 'zeLudQOgfnZW9UUMxDIBXeRNw+rNsZ4ZsQCXLdktFSZUBmINjDEbJIuglBS8QIFD5LOtOtuzv8//4GuqVqjZU6wgiyZhMaEBMzNiu8bfuAhTgLgbShBv2iK7Td0OZlc5ZPI8G5JPq5MlNfYYLqxVXR9dI40gDo9RMurLPKl2KaEvouRAz0MzfQE63Q85/ero/Mo7cubgwzVJ05F5y7zWbICZvjXEAcLEhHXuprqYTTHtFjTaUbukWR+wfHrc+OBti//Zin6JxrOPh+Xh4vYh/iGPj8/vfrEEbbdClNpSUFlGkHeJCrBjjenWYZEmitANaEpME8xHWJLJEf9IaRuVYxi/iORU4fdjxlzy9Ayev4WA=', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhtsfmwtxbzvh17e5pke', 'bataille', 'en_cours', false, 3, 1, NULL, 1800000600.000351, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"ハル","bot":null,"abandon":false,"profil":null,"elimine":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0003452,"version":3,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"0706da36e9dfe1e254f12656d17b44783a807547719a4b22825e6be6813fbacc","statut":"en_cours","sieges":[[1,"ハル",null,false],[2,"Bob",null,false]],"fin":null,"state":{"donne":[],"mains":[["3H 3C 4C 5S 7H 3D JD 2S 8H 5D JS 8S AD 8C 4D 6H 2D JH QD 6S 8D 9D KS 10S 10D 5C",""],["7C 9C 10H 5H 10C JC KC 2C 3S QC 4H 9H KD 6D AS QH 4S QS 9S AC 2H 7S 7D AH 6C KH",""]],"prets":[0,0],"repere":[0,"334573b285b8e8462bc689daa5/79a5abd23c49d6ec4c9e277e6d"],"periode":null,"dernier_pli":null}}}', 'classique', 6, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhv1kh0jcx7a3a8s19yy', 'bataille', 'terminee', false, 9, 3, NULL, 1800000600.0004177, 'zeLudQOgfwx8v1KwVjQlEjE9+KfGhCwyHnMxccHYAy2KLK5/DKxMpMBFH/KWmJ+YQVZyBCjCU6AMZCKxHi+H2FZZmFqQWwxIbWTFrZK5rYKhraBpiYGFlCIrhKJQoVjLMNjWqMDMtzCqxNDApqSjJMEstNCguKjLKMlSqBQDds6qV', 'zeLudQOgfrZbNahwxDMdfReRcElvyl47BPpjZXBafc7A9Htr0UJJsSyDkgfIcebFquy2dliW7lMKYsQdLlsXop//7HfN4dQ3XGdk17eqslTG2ElaDQ8miVqrHqm8fg3JKXcqLLPKq8ngd1IX+bPHJ2fu7HSuze9p9dONePT484J2+OF6jZ4Szr+EldD+awr4gL7RQc30RYnIN3XXdnbQNofK3T4eednr77b8g4X/KDFozwfZF9xrs7K1vTRE1j2N4rQ1z1S449EyjLZKehjyYVFUVSetau2SsncOUmy9f1/w4EOXm7bX+8fU3UFac/4Hz21NCaIrgInCB6wQ+g0mAGbRKwAmuC2wSbArYCNsE2wyugJd5ASMGGTiDLbCNsMkQxFECir+UFWUg8RLB7v0VwAheXEaYxFoOEqMIVCDII4cmsAmmBG6/O8rI4MWowCSu898yDdl/kLGWapKX0BwPb7DymGfbu/PdDLZ9Do6uGhHbivKDGTNTCGibq9XjKX33/JO9tFZ04SDjpvyejMMzZJxcw0rPfXn5DvJkM1I=', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjt904txth6eq0srr2j1', 'bataille', 'en_attente', false, 1, 0, NULL, 1800000600.0004177, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null,"invites":[{"siege":2,"profil":null,"pseudo":"Léa","refus":false}]}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000600.0004177,"reservee":true,"version":1,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"},"precedente":"1k52x65qhv1kh0jcx7a3a8s19yy","gardes":[{"siege":1,"identity":"e6c9296b16ad10445a32a42e0104aa3a","profil":null,"pseudo":"Lou","refus":false,"defi":null},{"siege":2,"identity":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","profil":null,"pseudo":"Léa","refus":false,"defi":null}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"1f85ccca4d3919685090bdee6c73d0df79c220b8b9fe0384cc962ef8f1b4d50a","statut":"en_attente","sieges":[[1,"Lou",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qhx8kh961jeh8k8s77gc', 'allumettes', 'en_cours', false, 4, 2, NULL, 1800000600.0005245, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004234,"version":4,"shape":"d3b942465f80","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","2":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"8223fdfcc1e0fb4607a22c0c1d5d1011f306a3bbf1c810604e7f91719977a23c","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":null,"state":{"attendus":[2],"tour":2,"coups":1,"jeu":{"reste":5}}}}', 'classique', 4, NULL, 'd3b942465f80');
INSERT INTO public.parties VALUES ('1k52x65qhxfnfsn1czmywg8hq0j', 'encheres', 'en_attente', true, 1, 0, NULL, 1800000600.000433, '{"regles":{"nom":"classique","nb_sieges":2},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000431,"publique":true,"version":1,"shape":"f5de7f4143f8","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":2},"graine":"40bcf1399fd9ce1001cdc6962a0e3bc0ce532e83942cd3a68df461b5265cc96d","statut":"en_attente","sieges":[[1,"Inès",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{},"migrations":[]}}}', 'classique', 0, 1800004200.000433, 'f5de7f4143f8');
INSERT INTO public.parties VALUES ('1k52x65qhxk0t2b6v0bm01ewt7t', 'encheres', 'en_cours', false, 12, 2, NULL, 1800000600.0005474, '{"regles":{"nom":"classique","nb_sieges":4},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"avide","bot":"avide","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"avide 2","bot":"avide","abandon":false,"profil":null,"elimine":false},{"siege":4,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004349,"version":12,"shape":"f5de7f4143f8","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","4":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","4":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":4},"graine":"8e14ddd57d27061715f74a06230091adef72a103cd8f515467d1673c3b07a725","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"avide","avide",false],[3,"avide 2","avide",false],[4,"Omar",null,false]],"fin":null,"state":{"attendus":[4],"tour":2,"coups":7,"jeu":{"lots":[3,2,4],"mains":{"1":[129,131],"2":[127,128],"3":[110,117],"4":[113,120,136]},"mises":{"2":139,"3":134,"1":116},"dernieres_mises":{"2":126,"3":109,"1":106,"4":108},"points":{"1":0,"2":1,"3":0,"4":0}}}}}', 'classique', 16, NULL, 'f5de7f4143f8');
INSERT INTO public.parties VALUES ('1k52x65qhy2cgb8g6xfhzaw9jtd', 'puissance4', 'en_cours', false, 7, 5, NULL, 1800000600.0005646, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"prudent","bot":"prudent","abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"puissance4","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004501,"version":7,"shape":"2d18c5c7ea15","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"a1527803ce220eea6f7a249bca8e5dd6d1753622a876483164fd723abfe7be65","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"prudent","prudent",false]],"fin":null,"state":{"attendus":[1],"tour":5,"coups":4,"jeu":{"colonnes":[[1,1],[2],[],[],[2],[],[]]}}}}', 'classique', 2, NULL, '2d18c5c7ea15');
INSERT INTO public.parties VALUES ('1k52x65qhxtw7ymv54f9x7m328t', 'encheres', 'terminee', false, 17, 4, NULL, 1800000600.0006886, 'zeLudQOgfIxgvsFRlTCBcPfMOrygmLniUDLNNjSrMTAszKkxSKjNMck0SiwtTitMLk9ILgSak5mTmghM6WBu2WEgsywSX0GC74Dx8sYHHVGOYqf65iUUke8AsqcygMinFoDwtpbzQzDQxGdMDxCeENHCpjJQAjNDLRGOQYcDKGJzNgbJgIaBYamFpZgEomiAJl6xUYmSua2Coa2gaYmBhZQhKLVGYyQUAwSq5Qw==', 'zeLudQOgfnVZZbgIxDL0LB6icxNmO0DP0y1kMqAU6DGVRxX16j16sSQY6oM4H6vxYibdM4vfsCXzlqt62vjWNLiIVyMiYfXbs0WnkKKUDIWUyEuMU+uoZwAA8FYEo9Q3yhC2FtqBGKaxTtowCFbvZNCQfyK6KmQP2kD15Y8GBlUTgnUCyETgmn2bnP6ONeNXyaHS3OGI6LXCF1Hepn3dh3l2CjhYm7OEUEhw4HTqjKf6bIq6wVbcQdz5HVJaDiNopr1yKaIMFzj5JHdkGaTGoxMTBgOLgHEE2QXtVfg/hEYp4Xn9/9beEMFAE7Zet/V3kVaNKG1vR9s5+5I4qinfZGOv7pa5LIlXsBgYa+YR2u7xOH3eEgo1R3vsB1K0WP2dvmyvrXOal9lR1LQehqihXt1r27ZLPvyNRmVKum9VYqJKg+Aqhm5eQpr7YZtnA1cJCiyqg6eFcvx/hXfJl', 'classique', 0, NULL, 'f5de7f4143f8');
INSERT INTO public.parties VALUES ('1k52x65qhyqhz7pdfmycdd1md63', 'chasse', 'en_cours', false, 4, 2, NULL, 1800000600.0005684, '{"regles":{"nom":"classique","terrain":"foret","sondes":true},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"chasse","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000471,"version":4,"shape":"bfbbec66a563","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","2":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique","terrain":"foret","sondes":true},"graine":"71fd64c7358c098a4ed68c4ae59fcb0670a6abea4ba263f7f22a71b964426c95","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":null,"state":{"attendus":[2],"tour":2,"coups":1,"jeu":{"tresor":{"metal":"argent","case":2},"trous":[],"butin":null,"distances":{"1":0.5}}}}}', 'classique', 4, NULL, 'bfbbec66a563');
INSERT INTO public.parties VALUES ('1k52x65qhyjp07erv8651s2w2hk', 'puissance4', 'terminee', false, 23, 19, NULL, 1800000600.000803, 'zeLudQOgfwxcvBELSPzexiLjwUDLMNjWqMDMtzKgwSyozqExKMShPSykvNDNNTAaakJqTmQtO2WBt2ILdM+/wimKS7TJJqcwwyTVJLC5MKU4vTEovxLSL+EhKzMlMh4Y6/jgCNRzy0iH5EJTpQPkotbA0swAUyJB0hTcSzQywRaGRua6Boa6haYiBhZUhKCqjMOJSB7UdVgsAX/6eZQ==', 'zeLudQOgflZZfbsIwDMavgnhGk+M4/46wpx1g2oMbNzANNrrCgAfus3vsYktLRKlAaJMatYlSx7K+7xff8Nd6m3PNe2oa++vKUV1csAAP+UXW0DkPCxfGQj2b7j622a3jX/J57YJ7kKAoH010NSszvW1EDylAHThYBx4cMkPwithFSFGCFKMy64otxjrUPgXyhlJE9KAQxSLF6fGqoVFvBvfWNIu9rb7gUAnskuwaaziWoMMOksOCVsRtI+28qeZNH+/UBA1lm5ylPbFdye+3R/8nyyULfIJKtCOTK5gkam0M2aijgGEnAV3iSILWsqGAkYWNBqi8U54sOPcXljyt+PMSHCeUPL7/fLej5QElvHydF4nOehUPqn/u5lnKL4VKA2N4s6nfZTuCjAo9Ztbt6bMXaNdHLrsrruSHszJy3LuzPMqTb5bj8RdS7+el', 'classique', 0, NULL, '2d18c5c7ea15');
INSERT INTO public.parties VALUES ('1k52x65qhyzw37wmvn7hb2mep4k', 'whist', 'en_cours', false, 14, 8, NULL, 1800000600.0006313, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"simple","bot":"simple","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"hasard","bot":"hasard","abandon":false,"profil":null,"elimine":false},{"siege":4,"nom":"Omar","bot":"simple","abandon":true,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"whist","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0004787,"version":14,"shape":"e93708c18c19","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","4":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","4":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"751d2acda6bf5a10464f41665394d6e7f276e9ae450e6a520fb5a67fe9b22226","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"simple","simple",false],[3,"hasard","hasard",false],[4,"Omar","simple",true]],"fin":null,"state":{"attendus":[1],"tour":8,"coups":7,"jeu":{"mains":{"1":["10S","JS","QS","AS","7H","3D","9D","10D","4C","6C","9C","AC"],"2":["8S","9S","5H","6H","9H","QH","5D","8D","3C","7C","KC"],"3":["7S","3H","10H","2D","7D","JD","QD","AD","8C","10C","QC"],"4":["5S","KS","2H","4H","8H","JH","KH","AH","4D","6D","KD"]},"atout":"2H","pli":{"2":"2C","3":"5C","4":"JC"},"dernier_pli":{"1":"3S","2":"6S","3":"2S","4":"4S"},"plis":{"1 and 3":0,"2 and 4":1}},"sorties":[[4]]}}}', 'classique', 2, NULL, 'e93708c18c19');
INSERT INTO public.parties VALUES ('1k52x65qhz64sjzfbjj7fn4e1bp', 'whist', 'terminee', false, 71, 52, NULL, 1800000600.0009594, 'zeLudQOgfwxcvBELSM+/wimLiAkTJMNvUqMLMtDCjwiSlMsMk1ySxuDClOL0wKb0QaEJqTmYuOGmDtWELd3DFnwqzDMHFFwN4zDVGNVfBiGomm8BM9s9NLCI5cMySygwqk1IMytNSygvNTBOTMQOH+GRVnFpQAmoWFKMmKiMdE/SS1hhkKLCKBxceYHmwIFA0tbA0swBWqBiDyxCTWHKToZG5roGhrqFpiIGFlSEoOUZhpkcA7DXYjw==', 'zeLudQOgfnVZLTsMwEL1KlTVCjn/xsENiAWKBWHc1/jUVatWQQFtVvQ/34GKMbaq2EKSKKNKM7PGMY897eSP4WrfzfvgTWojCouYuQDARpFEyOs4Nqzn3mks3Br20AaYZuyYjjZYnsGuobN9i5pMAomHG1fRCNY7HC6pLCjMsAguAoCkhazgiA1NLbByLzoOv9r90Tf2i+Earrt1Iv23lQmLf+X7W2Vn3nfQYoe0721rP1tGvO63Q/YcfThEtQETjg7KgkTVN1M5ZY4RAQOMBAm2eC4W1Dzoax4IBTUdVY1DRWm3gEkZ4WH5+9Kf4L4yQJVUJLs5hThyGJnxklu7waYGvZ/mOVNKH1ZAUCdWjGpImjm0/LSO0JUErptmWqDPGwWEIS/92RjmKZ9JZ9cXN7bo7CKl8jSmWFyOKkcnQWSOlSMdj7qurrI5udvsf6mmXr/k2/bFTR5AuKuz/mEYoXfV8lxsnfVcqNyH0T0RmJJ59Wt7s0/MFvsD+4A==', 'classique', 0, NULL, 'e93708c18c19');
INSERT INTO public.parties VALUES ('1k52x65qhzpnwegbdd9wwngsjqd', 'espion', 'en_cours', false, 8, 3, NULL, 1800000600.0006275, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"hasard","bot":"hasard","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}', '{"format":1,"jeu":"espion","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.0005016,"version":8,"shape":"ed2807f4229c","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","3":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","3":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"53dac833b65713b528c41ae4a4799a4e966157b43c98c5c69717ef88816051da","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"hasard","hasard",false],[3,"Omar",null,false]],"fin":null,"state":{"attendus":[3],"tour":3,"coups":3,"jeu":{"roles":{"1":"agent","2":"agent","3":"espion"},"agents":{"1":{"missions":1},"2":{"missions":0},"3":{"missions":0}},"chef":{"missions":1},"prime":"1/3","nuit":true},"secret":true,"liens":[[["agents",0],["chef"]]],"migrations":["en_prime"]}}}', 'classique', 9, NULL, 'ed2807f4229c');
INSERT INTO public.parties VALUES ('1k52x65qhzejbyyzcysdz8vvd1t', 'grande_bataille', 'en_cours', false, 10, 2, NULL, 1800000600.0006351, '{"regles":{"nom":"classique","nb_sieges":4,"plis_max":20},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"automate","bot":"automate","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"Omar","bot":null,"abandon":true,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":true}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:10:00Z","revanche":null}', '{"format":1,"jeu":"grande_bataille","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000600.000494,"version":10,"shape":"95cb9e94e350","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","3":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","3":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":4,"plis_max":20},"graine":"b9306bf80ffd210597cc35b3897d267875f4ef6d147833e097f174a92f09d9b5","statut":"en_cours","sieges":[[1,"Inès",null,false],[2,"automate","automate",false],[3,"Omar",null,true]],"fin":null,"state":{"attendus":[1],"tour":2,"coups":4,"jeu":{"mains":{"1":["8H","10H","QH","8C","7S","KS","KH","AD","10D","AS","JD","10C","QS","9H"],"2":["KD","QC","9S","JS","AH","AC","9D","7C"],"3":[]},"retournees":{"2":"8S"},"dernier_pli":{"2":"QS","1":"AS","3":"10C"},"enjeu":["8D","JH","QD","7H","KC","9C","JC","7D","10S"],"plis":1},"elimines":[3],"sorties":[[3]]}}}', 'classique', 2, NULL, '95cb9e94e350');
INSERT INTO public.parties VALUES ('1k52x65qhzzevf7c03ryhgkvqt6', 'espion', 'terminee', false, 15, 6, NULL, 1800000600.0009995, 'zeLudQOgfwxcvBELSM+/wimLiAkTJMNvUqMLMtDCjwiSlMsMk1ySxuDClOL0wKb0QaEJqTmYuOGmDtWELd2CuTARXs2DLEFx8MYDHXGOYuf65iUUke8EsqcygMinFoDwtpbzQzDQxGdkL4CRIfNyngQti5DgHlnsosW4MMgxY/0JzNlAWKAQUSy0szSxIRRUlM30YmesaGOoamoYYWFgZgtKJnoGBITDRRGGmFwBu0bfq', 'zeLudQOgfnVZJcoMwEPwLZ1eiZSTQE/IGToMWm4qxTSCxXSn+k3/kYxkJY+MyB1dOqIYZLaPuVi/wy3eHOrmOZW4hygq1sN74IhgoFAQrRMG4EE4LsEvciztgmrEX+ige7+zKO64IZhtMguIdzZMHEMLYbJmQT6wuKa1gwTBv0Oic0ZQCkZmCA+aWBeuMy4YHY8PflThp1W5O4M4baAC71nXrtlq3l0lvGbr6YufKsWNwx1YrtP8RiDmlneFVEFpCAGQQfJ57AK9NxRmIXAWLYDRHx4RCBVYrZqTXYKwVVoAPz0jC2+73p5sLwCgJ1F9MDmYaTP8kPVwNftxV3NQiflZJpVczTJdjpJSUORvPpQT73u/c552W6CQmh5HdCYWkF/vt7NrXEe6jGE9jecMqtTJFp/zvrCG+1UkT5JDK5iE2pOr7EMWIFuGxODn5eP2vIk+2te6vSuO3dex1PIyMh9xHBKSGxw5k29qPHq+c9hctXTkulNrS1ISBvr64CoL7uBo9fcMfFbQc8g==', 'classique', 0, NULL, 'ed2807f4229c');
INSERT INTO public.parties VALUES ('1k52x65qj07qn25nf00564exswa', 'chasse', 'terminee', false, 9, 5, NULL, 1800000600.0010242, 'zeLudQOgfwx8vwNQFsgxcn4AqQmCKyM9LAakGW0wgqD3zDq8oJi7ElAyzTY0qzEwLMypMUiozTHJNEosLU4rTC5PSC4EmpOZk5oLTPtRazIgpSS0phVkF4+CLHgwziY8uomIK1HzIS4fkRlDWA+Wm1MLSzAJQ4EFSF1lRaWSua2Coa2gaYmBhZQiKUj0DA0Ng/EZhRi0AdxSeJg==', 'zeLudQOgfnZZLboMwEIbvkjWq/K59hJ4BsbBnbIjakFJAShe5T+/Ri9VjEoWq9KFuMEbIMzD/N/Nv8AUdNYlv2fJeBm8ERBdtcspqlUAIy7gQaISCLfYoA2YYu8uL5tauuHNZZZ0v/SSkECIY47WRu20efw1+/mJY+KMWJ6OH7qTwtVMH5ccBx3YI7fA/rDNyVIEyZMkd5A849khvl2qsScXEncuzyRkGEgIGpwJgREArDSiURt8LI1LimjvNU0oWkTHQLHKQaP5C+kP//jauuV5In+I0767L8vyG+oryaqXImvZZZs2lY9z499MUe5w/NQBdOsDzWO6KdPJkyJI/FsUc4uTJG/qXlpRKxmEkmvPvoeiX7FlJlqLK3O+rWlUyX3WliiOZJ0r3x7NwTz4ESq2omk/7uLiq+poLWZzlpKbJE+X8AfSs7hI=', 'classique', 0, NULL, 'bfbbec66a563');
INSERT INTO public.parties VALUES ('1k52x65qjgv5ghphf60tvt4g3hw', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0010643, 'zeLudQOgfGzTx8ri5/3Hzahzhi9wSAao1zDY1qjAzLcxKNylLNjA2sqwyMrHIyi4sLMwCGpCak5kLzijgwMEWiz6HVyYSF5NIVhkVJ6eaZBUaV6ZllyQXpRfkYVpFfJQjmnZI0W2EVgKCjANWvMUwR6YWlmYWpBbDUifepGBmgC0hGJnrGhjqGpqGGFhYGYIShJ6BgSEwdURhJAwd1EZdLQAvILkv', 'zeLudQOgfxZZLTsNQDEW3UnWMkD/PfnmsgS0weN9KqQSE8pc66gJYB2IZLKUbIUmjtCLlN2JuX1mW7/H9g78mjup0QQFOARAExzEUDnzlTuYPV3et1qeG437LnL31XsQkqyEVm0NJWSOR5xxBBz9SsMTROczkNZEmD85UGiqOyuDKfD3JLbgUelRp6oW5j8DknslU9bJpmnoQ3VfQKmZTN/xUlrfxZnF92evtss5+O7PxgmfabfabFHRxFB/0P/gIOUSVislbW9AFn0GFU5AcrBpMmCy7gsBK7CQSqheqrDMlxbbB/AY/283LdvM20KYbYIef8/dXf4igA/qMYbc98x/Ig1+jhxV1hsTmDKidyQjLhEZ9R//F2wez/gDTofDG', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjhp44b4fhfd6jasv7jw', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.001091, 'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWpiVblScnGqSVWhcmZZdklyUXgAq1FJzMnPB+QSsDVskPm7uf9y8GodlyI0eFLtMypINjI0sq4xMLLKyCwsLszDtIj7KEU07fNENaoPkpRfD3JhaWJpZkFoMS514k4KZAbaEYGSua2Coa2gaYmBhZQhKEHoGBobA1BGFkTB0UBt1tQAQVrkv', 'zeLudQOgfxZbNbcMwDIVXCXIuCooSKbEzdIUeZEoOYANt3fQfyCkDdI6iY3SULFLbMRyjTv9OvQriA0HpfXx/8NfMUZ0uMMApgAHv/dgHw8RYcrJ8uLprxT5VHDccFh6tipiMkRNyiiAucBGssgUpB0Nmm6OPkcglz0UqfS7KlFkRo80KvNzMgoupCR+ZmmqFa82uauxTWd/qzer6chA93HD3ChblGV2o6qZpql5vH3YO41mMX3jB3Wi/iUEXR/mB/8MPSuIFyVivBKW6GBAzmxAiZKJC1CpECpYoIDhvKIGQYkxG2heQ/Bv+nL+/xils9vjZbV9227fhvGtrgp8x7f6MHvM1e5xhWhi07gyw7YmY3AxHfUW/xtsNs/kAntvwSw==', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjjgp6nc7ts7wzdtqvzy', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0011177, 'zeLudQOgfGzTx8ri5/3HzauLCV8kw29Sowsy0MCvdpCzZwNjIssrIxCIru7CwMAtoQmpOZi44p4C1YYtGn8MrE3FYhdzoQbHJqDg51SSr0LgyLbskuSi9IA/TJuKjHNG0wxfdoDZIXnoxzI2phaWZBanFsNSJNymYGWBLCEbmugaGuoamIQYWVoagBKFnYGAITB1RGAlDB7VRVwsAK0e5Lw==', 'zeLudQOgfxZZNTgMxDIWvUnWNkGM7TsIZuAKLJONUmkrAUP6lrnoAzoE4BkfpRZiZjqYVU/5WbKP4yXLyPr8/+GviqE4XBOAUwBhgHvsQODBWOJk/XN21Yp8qjhtOSaOL0VqunKSqOE2lUsmIkTSDDIbE5JByCEYxSoVSRQjsJXnKQhDKfD0JLmZp8VFsUy/4PgNheEb29bJpmnoQ3d/AVVauG3oqy9t8s7i+7PV2YWc/ntn4hWfSjfabGHRxlB/4P/wgUs9JHQRU9dkjtqPOYsgVLYWDkSKJHEpI6BwXEEXyKeccChkqv+HPdvOy3bwd4mYHoPP31zicdm0d4GdMuz+jx3zNHmOsnRkkPjPdkzBbO8FRX9Gv8XbDrD8AoPzxPA==', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjkbm8pqn4dykedeemew', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0011444, 'zeLudQOgfGzTx8rhpzeOm9TjCF7klAlRrmG1qVGFmWpiVbmZqbGiSUVZWkpaUYlFoaWwINCA1JzMXnFHAgYMtFn0Or0wkLiaRrDIqTk41ySo0rkzLLkkuSi/Iw7SK+ChHNO2QotsIrQQEGQeseIthjkwtLM0sSC2GpU68ScHMAFtCMDLXNTDUNTQNMbCwMgQlCD0DA0Ng6ojCSBg6qI26WgABPLkG', 'zeLudQOgfxZZLTgJREEW3QhgbU//XzzW4BQf9fhhI1EZEHTBhNyYmLsKlsBEb6DTExt/IedVNpVL31P2DvwaO2uqCAZwDIDL2Yxgc+cqfjR9vH1qtTw2n/eZD4BJMfGZUzNmVIJBKUVBB86nzIwVHHL3HTLUlslSDl8pCxdEYfBmvBrkFZ0pPps10Ysoo18vlooRUNZ6xEz1U0H3MMm34ucwWcT65u9np7bPOYTuj/oJHtt3sNyno6iQ+6H/woUY5FvPKElPIxFoXV8yBVlprYuRkQuRCAJFsxRDJcUTNUlUB3W/ws1m/btZvHW22A+zxc/n+Uh8j6Ig+fdhtz/wH8uDX6GEkGyGxXAC3MzELD2i069h98fbBrD4A107vTQ==', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjm8kcm8drg1xefxc741', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.001173, 'zeLudQOgfGzTx4nN4ZSJxoatkmG1qVGFmWpiVblScnGqSVWhcmZZdklyUXgAq1FJzMnPB+QSsDVskBoAyMg67kNs8KFalGhUmJWXkmeYa5pZYWKQaGmFaRXyMI1p2+GIb1ATJSy+GuTG1sDSzILUYljjxpgQzA2zpwMhc18BQ19A0xMDCyhCUHvQMDAyBiSMKI13ooLbpagFiL7cy', 'zeLudQOgfxZZNTsMwEIWvEnWN0MzYHns4Awsu0MX4J0WtWhpoBSx6IM7BxUjaKI1I+VuxtTxPoye/z+8P+ZokqtMFBrgGQHTihz0YRsGSq9nzw74V+zRxOXAUPZkkgoWUM3FWEBs4BpPYgNR9IDUUG1wuhdXZ2mvKbHwUgFQoWaTZYVJccOXohV2zXNBTKnbZmNd6tUuPi+2mFz3fKNTEeL9xa1zvQii93qnsnO2phidccWftNzVofpEf9D/8EPIhW/AZIqivFai03jpQyZ5sER9ZIGVQm1wMthglJUgGURK2w7/hz+37m45hc8LPXWdBf9xtNaLPUHZ/Jg9+jR5yjiokY28A25UMGZ7Q6Dhx/MXbD+bwAZlt7fU=', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjn2tz4dtbhr6mdhcj9d', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0011997, 'zeLudQOgfGzTx8rhpzeOm9TjCF7klAlRrmG1qVGFmWpiVbmZqbGiSUVZWkpaUYlFoaWwINCA1JzMXnFHAgYMtFh839z9uXk1cXCJZZlKWbGBsZFllZGKRlV1YWJiFaRnxkY5o3CFFuBFaGQgyDlj1FsMcmVpYmlmQWgxLn3gTg5kBtqRgZK5rYKhraBpiYGFlCEoSegYGhsD0EYWRNHRQm3W1AP7MufE=', 'zeLudQOgfxZZLTsNADIavUnWNkB9jT4a7sJgnKF2gSFAQUjftATgISBwqFyFJozQi5bViP7Y8tv/P/x/0tVBUnxcU4BIAsVIz1aEwE5a7WD/ePXTJPkWcF5wLgUtQ4zKjYM62BAOpFAExqC6NgsycvfVexCSrIRWbQ0lZI5HnHEHXu4VxwY3Qk0pT36gwmtvt9r6EVDWOcUx6emG2EZjcM5mq3jRNUw/5jmbn1J7VtMIr7Vv7jQ26PssP+h9+kA/RqakqVCFyUnx2YBzkiEWsBZbomb13FiGUbh5A0VsWQVbOOf2GP+3+rd2/j7jpCzjypz28tIfXOYVmAJr8brfpP8AHv6YPMuMKic0V9UPpvigLIA0RwyHvbszuA8iI8j4=', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjp8hdhhwh3qdfv5bckv', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000600.0012264, '{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qjg2sce4jq3yfktcrgpn","elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000600.0012245,"delai":3600,"version":1,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52x65qjg2sce4jq3yfktcrgpn"}},"partie":{"format":2,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"b880169e17ade689b4d5e394730a61a8649a61400c0f199e5bdb77eccc3c040b","statut":"en_attente","sieges":[[1,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"choix":[[2,"3632"]],"arrivees":1,"brouillon":"","plans":[]}}}', 'duel', 0, 1800004200.0012264, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjnzqaqx7gcdzy5azza0', 'mastermind', 'terminee', false, 6, 1, NULL, 1800000600.0012226, 'zeLudQOgfGzTx4pd/eCVxoatkmG1qVGFmWpiVnpxsbJptWZhslptmkV5mUWEBNCE1JzMXnE/A2rBF4oMlUx8sbXywZN2DJZtwWInc9EGx0SKtLCXRpCS9MLUkKb3E0MgA00biIx7RwMMX6aCWSF56McyNqYWlmQWpxbA0ijdBmBlgSw5G5roGhrqGpiEGFlaGoGShZ2BgCEwjUZjJAwDwh7gY', 'zeLudQOgfxZZBTsMwEEWv0hOgsTMejy/BHeyxHYkKVZFC6YYFh+AGYcGmi16Bi+QoOElJQ4MErFh7/DUa+7/5f/DXylGDLhDADYDSysxtECx8VZ7rcfdQtK4ufO839CAJhHzWNkeKBlkq5wISk2Dksx+DBJd8TiI2+whWMfsgKAQqinHDCrjOLWpr9IFMc1eLVGbrGqH7zPWeD5+ilwrO++ixrZvUhrpVGka9KetcprOZf/CGpooVIPT/AAJNGVqyOaEVxQmrVDKb85HBRxM5a1FCJuYIAVTQnsUTJqjAUnIu598A5nb3/rakycSXvnvpX5/77th3p/Pp0NyCMnOo/ZkwaoEY+IoYJMLSEamKVrQZK8ctXRbI0wcoyut/', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjpcg46ftrzf390q7en0', 'mastermind', 'en_cours', false, 7, 1, 1800004200.001, 1800000600.0012531, '{"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"joueurs":[{"siege":1,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qjg2sce4jq3yfktcrgpn","elimine":false},{"siege":2,"nom":"ハル","bot":null,"abandon":false,"profil":"1k52x65qjg4vc0329z248jkqqqj","elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"2b723c991e2a6d26da09486b83c6309f","date_creation":1800000600.0012283,"delai":3600,"version":7,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"2b723c991e2a6d26da09486b83c6309f","2":"e3ea7aa554d76bdf7ebfde6c22a3ec06"},"profils":{"1":"1k52x65qjg2sce4jq3yfktcrgpn","2":"1k52x65qjg4vc0329z248jkqqqj"}},"partie":{"format":2,"regles":{"nom":"duel","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":3,"doublons":true},"graine":"33fea91ae40b9695a7fe7b1e39f7018d5f39bc5a97ed55e4cfed360050059f2b","statut":"en_cours","sieges":[[1,"Léa",null,false],[2,"ハル",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3456 1122:00","3632"],"choix":[[2,"3632"],[1,"3456"]],"arrivees":2,"brouillon":"","plans":[]}}}', 'duel', 4, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjpg7t9cbh31p2kr1ph5', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000600.0012493, 'zeLudQOgfw4wXcI1KSZQYkxgjPodXJhIXrkqG2aZGFWamhVnpRsXJqSZZhcaVadklyUXpBaDiLDUnMxecQ8DasEXf4+b+x82rSbbMpCzZwNjIssrIxCIru7CwMAvTMlrENqgJkpdeDHNoamFpZkFqMSxx4k0JxmYGBthSgpG5roGhrqFpiIGFlSEoRegZGBgCk0cUZsoAAKvQtA8=', 'zeLudQOgfpZZbTkIxEIa3Qng2Zi7t9JQ1uIlekUMiHlS8JDyxANdhXIZLYSO2R6PIxRB46cO0006b/t/8p+mLvCEO1mIiJ5EkOrCqEd9wEAab9+mvVgECcAmAxIQ/VXMJbgjRXgwfZw/l8K2c/QI9opIq4MTJGee0VtGIj9kkn2OSQOQ4BZDhcsfo4FTTk+iuHdNdSKrt+DlP78N8fHvzvenvCrUIwGRfSDXttOu69gAwaBcYvYE5RwH8HyowxhSjFu2ZMnHpEI1XIXs2uSnX1i4KYHlgylaXt1OGIoK4pE0Cbz0eg5qrjze3yZUv0qxXr+vV+5/4yajBw6xhpWVQh5Gqv5uFaYBINEKoGArXs0ldVyuqc9XwlB1qQm963Hw+WfSGj7aY1R/T9/rShpafHPz23g==', 'duel', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjq7agha72gtb3gss07m', 'bataille', 'terminee', false, 34, 30, NULL, 1800000600.0012608, 'zeLudQOgfwx8v1KwVjQ0IxMy5qed2n1t7bu+57cSFspJhtqlRhZlpYRawxWCRnl1WXGZgZJlVmVGQagI0ITUnMxecX8DasEVmYmlJPswqGAdflGKYiSOKU9MTc4gq8UBlHEoMgwwEVrXFcPsKSzMLUoth6ZGsyDcy1zUw1DU0DTGwsDIEJQI9AwNDYIqIwkwMAH8/spI=', 'zeLudQOgfrZY9btwwEIWv8pADxPyZ4U9piAWxWy1YpxBFKoFd2EESw0GQY+QYqVMYvoLOlNlsjAjOwmsYVkEBTxzOQNB7+p7+Yx53l3PNc+hTmGea2LrWTPBunH0389hnd8x9+xmUU+qtUtowr4xn6bj1Tnb5/h+b6Es2t44/XghChPeXN59ulIkXXz9cd3qZg1+TCqxae7jOnSdJxuBMI8W9TYarIlnHqmcOc29RU63Nd2ZFpENz1jvdNDfqsT0nA5Yfy93yc7lffq1tfwiC8cvnqzcPt4P+LwlWAf0nh9+dIphNBiVwgh2wS6CM8wFaZfgCMyAMYJEKYkIUJT0Qz3aAy9jt9w7YyK4BMcMU+AS3VwtsgZM14Txjm7BJMBlBTpZO8kgOHEBSXLAVPUmNDFIQCkjKpGvCtmAnBfkxX0X/iLC0ZMvUvfHBUeDRynv2ldie0Whq4CmGVimaPjU3jZWjke/ROtvbKS779jczrVqjmD/w1y4/xV/mNH/J2Fb4S67fLjEksA==', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjr2h68ydqb22c6t0vdv', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.0012894, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwqx0o+LkVJOsQuPKtOyS5KL0AlB5lpqTmQvOImBtNIgBkInAqrAY5s7UwtLMgtRiWHrBGznGZgYG2CLHyFzXwFDX0DTEwMLKEBRJegYGhsAYi8KILB3kBhQ8JArTKqpyywwqCgtTqoChVpBSolQLAHlKnbk=', 'zeLudQOgfrZZRTsMwDIavMnEA5NiJE3MGLuEm9aRNwAoblEk7EOfgYqRDmlrah4HIW6LYihX/n/9f6GumqCEvMMAtgMPk4uUdVA9H0qrSe3s61HQ/YpYlh01EyiKuReWCXBTEJ24SZSYQuznNPInbBuw5dJs1vuTWbzp6t+0+P693j8PtJf9xCemsPz68Qt915Vh/c1f211oT5QAexciKqLlMxZFKbIO4XDSViXUZKmcI/rvyZZzgHCdnkzPVh/tHkkiTXTbJCC1JNCANFAMjKTRau9uTr6WwhmwUGROCNpQSJQvK3vgaEt1/fugYO38nDo6QA1PksPe8cnXVJl8NmzsPMwydQ87ju06W0xcnSOzW', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjrw6kcvv65zxk3e379t', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.0013123, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrj/jwBYZETmYuOEOAZWkQ3iATgRVfMdzCwtLMgtRiWOrAGxXGZgYG2KLCyFzXwFDX0DTEwMLKEBQlegYGhsD4icKIGh3k5pJhtqlRhZlpYVZhWkVVbplBRWFhShUwcApSSpRqASClmCg=', 'zeLudQOgfrZZBTsQwDEWvMmKN0Hfi2Al34ALs2rhZgGCoxEA10hxozsHFSIuEWlohQGyyiBInlv2f/y/0tVLUGBcCXAHkEfnzH75uzqQVLi9e94ca7sudbcmJcHLGrYGAVLwIWSvoUo6hKIeK901HQffBDRL6u74Mx4cXDH1vx1qfJ3uemQ33ndloJIBdfbNYagplb+SbpF1IlK2JtjAjYy6CwB+5bAPCrQEx2ZZlx9M/soGUtI3JUlfUUe7U2GVoo1KcssBBQus6QhuNgyCpgCQzx+w1efsJW273b+fdzZjs45wnf0cJzViCJUuotsNuXK4ZK65MR6d5XEfF6R1U2N0b', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjs6gf935q5rcbf25jzr', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.001337, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdEYJKpOZm54PwADgNcwY1Z+kDCCl/JAzIKWOEVw20qLM0sSC2GpQq8UWBsZmCALQqMzHUNDHUNTUMMLKwMQVGhZ2BgCIyXKIwo0UFuJhlmmxpVmJkWZhWmVVTllhlUFBamVAEDpSClRKkWALy3lKo=', 'zeLudQOgfrZZNTsQwDIWvMgdAyHZsp+EOXABWadwsQDBUYqAaiQNxDi6G2xmJllYCJLLMr634fX5/0NdKUeO9oACXABhGgZ3DCD43U5YvvO4Pftu3I9uKU+VExq0BAqQaVNFahS6VRmpkcbpvGgq8FxpU+ru+DseHFxj63o7+PU/2PPMa9OU1aOU1sgow+ZvVUq5YgmHIKXaSsFhubOFFxlwUhE+5bPOB1nyYXMuy4PEf0WDeA5hqRTRWzyC2LTAqcYdIho1HnSvFEGIjzKXGKIWjdZSFtenkN2i52X+8767HZB/POBmjmIHkVAYXtz8RhGYIgSVCBFF36OOKYIWTaevUhr1DvH0CM8TaaA==', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjtg7rf3a6bgycbvcmep', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.0013676, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwqx0o+LkVJOsQuPKtOyS5KL0AlB5lpqTmQvOImBtNIgBkInAqrAY5s7UwtLMgtRiWHrBGznGZgYG2CLHyFzXwFDX0DTEwMLKEBRJegYGhsAYi8KILB3kBhQ8JIorivOMci3zDHITi8zKC8tSzZRqAXBmnNs=', 'zeLudQOgfrZZfTsMwDMavMnEAZDuOk+wMXMLNn0mbVug22HjYgTgHFyMt0tTSPgxE3hLls2JF38/fL/w1c1RfFwTgEQCN3F5h6tHIWNV45+fXWuyHYtlw1DgyMQTMpJJIkkJgL403UQyE8nCdJRLcWbqI7bYbOsbM2868l90pHjYvbX97KX3cJMfLsaV9aGGvBzl3b1nuDSYqFphCMSUFLRhNQqPBZRswJvVpElz6zgUsf3e+DBOaw2SIOFN34D9yRAFI2Fn1kQldzihiMzFoLq4Ul5XJ5/oD1lqMJYfoGzWJmZxx7PAeDj19fugYOn/nDY2AA1PgMDKvsK41wqrfrBlmEBokw/Cuc+X6Bdub6y0=', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjvjk0r2nnsm64vkrn3g', 'mastermind', 'en_cours', false, 6, 2, 1800004200.001, 1800000600.001398, '{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.001000Z","revanche":null,"concours":"1k52x65qjsxsn2m9n0mar6wqve6"}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000600.0013943,"delai":3600,"version":6,"echeance":1800004200.001,"wound":1800000600.001,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52x65qjsxsn2m9n0mar6wqve6","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800605400.001}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"b5ab9e7040275dc4aaa87d5bc5f7fab13d78f3f746f5621907323d4c79dc8541","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["4154 1111:10"],"brouillon":"","plans":[]}}}', 'solo', 2, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjv9pvxfn3e7vf2zfjv2', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.0013885, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrj/jwBYZETmYuOEOAZWkQ3iATgRVfMdzCwtLMgtRiWOrAGxXGZgYG2KLCyFzXwFDX0DTEwMLKEBQlegYGhsD4icKIGh3k5pJhtqlRhZlpYVZxRXGeUa5lnkFuYpFZeWFZqplSLQAXwZdK', 'zeLudQOgfrZZNTsMwEIWvUrFGaP6d4Q5cgJ1/4gWorUpV2g0H4hxcDCdIKCERAsTGC8sez5P8vnm/8NfCUUNdMIAbAOROwmcf3DYn1tLrq/P+1Mp9ubNuOTNxKpIKIIBXNsOSDHrPndYg2vC+mijwUelieng4Xo472voOtvHJzofn3iZhg74LG9EUhNqbtXismLkgRw+9OuYSuzILI4MWA5UPLeuAoCUgxtgy//H4j2woEigSu6qLUJLQOmxdGqBxDdWlYukxY1Rmi85aUohMiTOlbJh/wpb7/dvr5m4Qu5vy5O8owQlLYM4SIpPNsNwKLLgyHh3ncRsVL+/M5dyB', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjwbss5w5pqdpbkrks02', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.0014267, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwqx0o+LkVJOsQuPKtOyS5KL0AlB5lpqTmQvOImBtNIgBkInAqrAY5s7UwtLMgtRiWHrBGznGZgYG2CLHyFzXwFDX0DTEwMLKEBRJegYGhsAYi8KILB3kBhQ8JMrKqwoqzJPNDQwLzPLS89IyjJRqAW66nJQ=', 'zeLudQOgfrZZtTsMwDIavMnEAZDuf5gxcwo2Tok0qHQw2kHYgzsHFSIs0tbQ/BsL/EsVWHOV9/P5CXwtFDXXBA9wCoEW+XMPUvYmyqvKOjy+12o+UdcVRE8gkZswkXsmrANvom2iSN8Dl5rywJLhzdPJuv23pOWW73Zu3sjukp7bvhtNr9uOS8np8708hBcDed21XHuhaZyLegSUupihLwWQUjXDIjjGpRJ05l6FzD85+d75OE1rSZPQ4c3ngP4IkB9DiM8WihgHqY0eKmKNYq54dC2F0RhqmbKJg0EC1x+hybkQD52tAdP/5IVPq/B04NCEOzImDNTZUo/7xzbC4s7Cg0JgyTu86WM5fAwHrIg==', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjx0rd5te4yb6qee3ggv', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.0014439, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrj/jwBYZETmYuOEOAZWkQ3iATgRVfMdzCwtLMgtRiWOrAGxXGZgYG2KLCyFzXwFDX0DTEwMLKEBQlegYGhsD4icKIGh3k5pJhtqlRhZlpYVZZeVVBhXmyuYFhgVleel5ahpFSLQAWFZcD', 'zeLudQOgfrZZBTgMxDEWvUnWNkJ3Yzpg7cAF2SZyAQJqWBbRC4kCcg4uRmUrVTGeEALHJIkocfyn/+f/CXwtHDXVBAK4BkOjchW9bE2Px1fawe2nFLm6sG06E1BklAwTQ6kXQkkDR3HENxA3uq3kCn9gdhZ8fXw9v+2PIAXAv/X1fH9wkarjvokYUBnLtzWoaK2Zv6KOGworZYmezKDJoEWA6aVnHg1viYQwt8/+O/0iGBEEUo5lqjiqOzXegpUBC8kg1AiJSa7zm1jlatFpqSoxd8tGZ/oQsd7vPj83tILaf0uTvIMEJSWBOEi8om2G5IVhQZTw6TuM2KN6/APqc3N8=', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjxar8daqakf6qajhghw', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.0014648, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8QbkrD0f4IrdEYJKpOZm54PwADgNcwY1Z+kDCCl/JAzIKWOEVw20qLM0sSC2GpQq8UWBsZmCALQqMzHUNDHUNTUMMLKwMQVGhZ2BgCIyXKIwo0UFuJhlmmxpVmJkWZpWVVxVUmCebGxgWmOWl56VlGCnVAgCyJ5OF', 'zeLudQOgfrZZRTsMwDIavsgMgZDu2kxyCC8BTGycgkLrxAJuQONDOsYuRdAjatRIgkccocfJL/j//f/DXwlGtLijANQAyR/36h6ubE2tV6+23L7XcxZ11y6lyJOPeAAFicapovUKOKUjxLBXvq4kCn4QOKs+Pr/u33cEnD7jT4X4oDzQJG/QdNmgRNjoVYKpvFotdweQMXRd9lojJumCzMNK0KAiftawDgpaAGGPLvOPxH9mgQCCmtTN7FNaSU8pZJJFKMebsxQclBOcgaW8B0EEgC6qlaeTfsOV2ezpubprY4ZMn7RcTkpzb4OruJ4TQhCEwZ4iwkw3W1br2kifj0XEO1xHx/gH1YtnZ', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjyc0791tgtgw9jg46dr', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000600.0014915, 'zeLudQOgfw4wXcL2KGiWGtI0Sn8MrE4kLWCXDbFOjCjPTwqx0o+LkVJOsQuPKtOyS5KL0AlB5lpqTmQvOImBtNIgBkInAqrAY5s7UwtLMgtRiWHrBGznGZgYG2CLHyFzXwFDX0DTEwMLKEBRJegYGhsAYi8KILB3kBhQ8JCoqUvLKSwpTy82yKpIqc02qKpVqAXnAnas=', 'zeLudQOgfrZZhTsMwDIWvMnEA5DiOV3MGLpHEyaRODAqb2iLtQJxjF1tapKml/TEQ+ZcotvKkvM/vF/5aOGroCwzwCGCootszbDmbOKs4r309lW4/StYdh2GLNoqYhJ4VWT0IVRwqG9mC5IfzIpKYvcOOXVPv8CMmqhvb5/0xvu/eDsPttfhxK+k6PbTHJrVcd6F/oc/+3mTi2QGhZJtVfDbRqrFetsmJieornSWXQTmDo2/l6zTBJU3GjDO3h/lHkOSQIYSszEhWVVmIvc9IDkWETcDKJxMTQ1EVnZoQhEjYF6nAId0DoufLl59S5+/AwQlxYE4cREcbU1b545th80SwoNBYMk7vMljOV9T17Po=', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjzadph3ce4n75865n78', 'mastermind', 'en_cours', false, 6, 2, 1800004200.002, 1800000600.0015182, '{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé Martin","bot":null,"abandon":false,"profil":null,"elimine":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:10:00.002000Z","revanche":null,"concours":"1k52x65qjxxdnwtqew6jxbym4zy"}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000600.0015144,"delai":3600,"version":6,"echeance":1800004200.002,"wound":1800000600.002,"token_hashes":{"1":"66492d4bd01009f3661db60e9c85f745"},"board":{"concours":"1k52x65qjxxdnwtqew6jxbym4zy","numero":2,"manche":2,"organisateur":"a650429f3fd9af1c3d13a97e591cda8d","date_fin":1800605400.001}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"9e2117e3bd52548ee59ce1cd457ff7a81fae0e7a00807cc688302e72acbb06a4","statut":"en_cours","sieges":[[1,"Zoé Martin",null,false]],"fin":null,"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["6143 1111:10"],"brouillon":"","plans":[]}}}', 'solo', 2, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjz1pmzxxr9ah1a8bq1q', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.0015087, 'zeLudQOgfw4wXcL2KGiWGtI2SqPzDKxV8Qbkrj/jwBYZETmYuOEOAZWkQ3iATgRVfMdzCwtLMgtRiWOrAGxXGZgYG2KLCyFzXwFDX0DTEwMLKEBQlegYGoAiKwogaHeTmkmG2qVGFmWlhVkVFSl55SWFquVlWRVJlrklVpVItACFbmBs=', 'zeLudQOgfrZZNTsQwDIWvMidAtmO7DXfgAuycOFkMYkYjgdpB4kCcg4uRFgm1aoUAsckiP06elPf5/cJfG0dNdUEBbgBQQL6eEdrcwlltYTg/t2rrI7TvOFWO5JwcECDWoIqeFErMvdSOpdF9N1Dgg9CocjmOo5+Gp0sZ9Dim6yO/XBdZg77LGqYCTO3O6tEq5uAYLHZFIma33ldZZNKiIPwpf58PtOXDnFrWHx7/EQ3JU64WK5phjVECuhAZ1Q5ioYJctLOePWSl1JcQMFnss4JDgGrlJ2i5P7+/He4msaclTv5OElygBNYo4cBymIZbhg1W5q1zO26d4vUDUE3eyw==', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x65qjzwmztbq73ecw3jyjj8', 'mastermind', 'terminee', false, 5, 1, NULL, 1800000600.0015354, 'zeLudQOgfw4wXcL2KGiWGtI2Sx839j5tXExe0SobZpkYVZqaFWekmZckGxkaWVUYmFlnZhYWFWUATUnMyc8GZBKyNBnEAMhFYGRbD3JlaWJpZkFoMSzFkRY+Rua6Boa6haYiBhZUhKJr0DAxAkRaFEV06yE0ohEalWgA+jpcz', 'zeLudQOgfrZZNasQwDIWvUmbdKZIsyXZv4x+5kFmULPrDwKzmAD1IjzUXaeJVQrKYlmLQ6iGQ8Pv0fuGvjaPmvqAATwAoDnXhJnk8fLy+TR3WMtp3mTlLPiURrl5zbd5yq6aFKDkroIfLJobgSehTZRxe+L2Ao3gmDsNpHMdhVu9FDgLyR8Ajyp3hY7HObpE+ivg+yj4QaAuEHlPWPxz/kQXFfJxeQoXMlrBBJAWfQqwtBm1CFkouCpQkQmGkYIWkSnQsmfkeltyuX7fr9xIdf6cGLrABa2yIqHuYyzPDBiFd2k/vdBUuP5sn2S8=', 'solo', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx63vqeydw65mnnbksx69', 'allumettes', 'en_attente', true, 1, 0, NULL, 1800000661.002365, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Erased","bot":null,"abandon":false,"profil":"1k52x7zx63rfh25afwe9cek8vsw","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"294ccbd7e362ad049e38e8fee7d3a484","date_creation":1800000661.0023632,"publique":true,"version":1,"shape":"d3b942465f80","token_hashes":{"1":"294ccbd7e362ad049e38e8fee7d3a484"},"profils":{"1":"1k52x7zx63rfh25afwe9cek8vsw"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"4eb723d7f65cda370aa9832443126158bcf7efa44649ad4e51487eddfe12b285","statut":"en_attente","sieges":[[1,"Erased",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{},"migrations":[]}}}', 'classique', 0, 1800004261.002365, 'd3b942465f80');
INSERT INTO public.parties VALUES ('1k52x7zx5addja7fn4z4ez4nxky', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000661.001564, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52x65qjg65314hvvtfbd8q931","elimine":false},{"siege":2,"nom":"कुमल","bot":null,"abandon":true,"profil":"1k52x65qjg8fvda4tgqetbgt120","elimine":false}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"classee":true}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000661.0015488,"delai":60,"version":9,"wound":1800000661.002,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"bcb9eafecc7fad07188abc4c601dc59e"},"profils":{"1":"1k52x65qjg65314hvvtfbd8q931","2":"1k52x65qjg8fvda4tgqetbgt120"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"d6dd5d4eeec6fb4dcf0420cf091b256a7086df93a287e86510c9871334be1caa","statut":"terminee","sieges":[[1,"ガク",null,false],[2,"कुमल",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["4416 1234:02","4465"],"brouillon":"","plans":[]}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx5bays7g2djtgwxzbaan', 'mastermind', 'en_cours', false, 7, 1, 1800000721.002, 1800000661.001585, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"ガク","bot":null,"abandon":false,"profil":"1k52x65qjg65314hvvtfbd8q931","elimine":false},{"siege":2,"nom":"Léa","bot":null,"abandon":false,"profil":"1k52x65qjg2sce4jq3yfktcrgpn","elimine":false}],"resultat":null,"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"classee":true}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000661.0015774,"delai":60,"version":7,"echeance":1800000721.002,"wound":1800000661.002,"token_hashes":{"1":"9bb3fb649e3151ee7fb40dff5054169d","2":"2b723c991e2a6d26da09486b83c6309f"},"profils":{"1":"1k52x65qjg65314hvvtfbd8q931","2":"1k52x65qjg2sce4jq3yfktcrgpn"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"dbfd7d1cda6516ed1d6e4da26faf44265550225499c6a0c2c384594b56927092","statut":"en_cours","sieges":[[1,"ガク",null,false],[2,"Léa",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3333 1122:00","5336"],"brouillon":"","plans":[]}}}', 'classique', 4, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', 'allumettes', 'terminee', false, 7, 3, NULL, 1800000661.0016327, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":false}],"resultat":{"issue":"victoire","motif":"fin","gagnants":[1],"perdants":[2],"rangs":[[1],[2]],"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0015888,"version":7,"shape":"d3b942465f80","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","2":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"2b3126951a54ba623afecf944bb64c45b90fb71c57a9db30ed6ac77454b3efb7","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":["fin",[1],"victoire",[[1],[2]],null],"state":{"attendus":[],"tour":3,"coups":3,"jeu":{"reste":0}}}}', 'classique', 0, NULL, 'd3b942465f80');
INSERT INTO public.parties VALUES ('1k52x7zx5c4dgrv7pvve4x3t1q6', 'chasse', 'terminee', false, 5, 1, NULL, 1800000661.0016518, '{"regles":{"nom":"classique","terrain":"plage","sondes":false},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"Omar","bot":null,"abandon":false,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":false}],"resultat":{"issue":"defaite","motif":"renonce","gagnants":[],"perdants":[1,2],"rangs":[[1,2]],"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"chasse","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.001604,"version":5,"shape":"bfbbec66a563","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","2":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","2":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique","terrain":"plage","sondes":false},"graine":"bafd92d854e3dc4ed4ac38663f1b1fe2bbe04337352474548dcbc970df117d49","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"Omar",null,false]],"fin":["renonce",[],"defaite",[[1,2]],null],"state":{"attendus":[],"tour":1,"coups":1,"jeu":{"tresor":{"metal":"or","case":0},"trous":[],"butin":null,"distances":{}}}}}', 'classique', 0, NULL, 'bfbbec66a563');
INSERT INTO public.parties VALUES ('1k52x7zx5bw6j9c66qfjf7pvnae', 'encheres', 'terminee', false, 8, 1, NULL, 1800000661.001648, '{"regles":{"nom":"classique","nb_sieges":3},"joueurs":[{"siege":1,"nom":"Inès","bot":null,"abandon":false,"profil":"1k52x65qhx4dyh4m4asqdsgqbgq","elimine":false},{"siege":2,"nom":"avide","bot":"avide","abandon":false,"profil":null,"elimine":false},{"siege":3,"nom":"Omar","bot":null,"abandon":true,"profil":"1k52x65qhx6bv0ybd0wfdwq65ac","elimine":true}],"resultat":{"issue":"egalite","motif":"abandon","gagnants":[1,2],"perdants":[3],"rangs":[[1,2],[3]],"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"encheres","dossier":{"createur":"aa3ba62ce9e8f94854fc2280122d624c","date_creation":1800000661.0015965,"version":8,"shape":"f5de7f4143f8","token_hashes":{"1":"aa3ba62ce9e8f94854fc2280122d624c","3":"80f90e9a96708072aa09814a7c0fcd9d"},"profils":{"1":"1k52x65qhx4dyh4m4asqdsgqbgq","3":"1k52x65qhx6bv0ybd0wfdwq65ac"}},"partie":{"format":1,"regles":{"nom":"classique","nb_sieges":3},"graine":"019e983daef130d87a7e45ca0848efeffba3938a5b056ab07fdda162e5f82533","statut":"terminee","sieges":[[1,"Inès",null,false],[2,"avide","avide",false],[3,"Omar",null,true]],"fin":["abandon",[1,2],"egalite",[[1,2],[3]],null],"state":{"attendus":[],"tour":1,"coups":2,"jeu":{"lots":[2,3,4,1],"mains":{"1":[113,114,127],"2":[120,133,134],"3":[106,115,117,121]},"mises":{"2":109,"1":103},"dernieres_mises":{},"points":{"1":0,"2":0,"3":0}},"elimines":[3],"sorties":[[3]]}}}', 'classique', 0, NULL, 'f5de7f4143f8');
INSERT INTO public.parties VALUES ('1k52x7zx5dw2nqryqa9r5gk22mv', 'mastermind', 'terminee', false, 7, 1, NULL, 1800000661.0016727, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx5dp3hea5m93ax09gwnv","elimine":false},{"siege":2,"nom":"Cleo","bot":null,"abandon":true,"profil":"1k52x7zx5dt2m2f86tch5dj37e7","elimine":false}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":"1k52x7zx6d38sc5ct6mvr5gnx5w"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0016594,"version":7,"revanche":"1k52x7zx6d38sc5ct6mvr5gnx5w","token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"3c0fa7905173ed0c3e983807f6672903"},"profils":{"1":"1k52x7zx5dp3hea5m93ax09gwnv","2":"1k52x7zx5dt2m2f86tch5dj37e7"},"refusants":["3c0fa7905173ed0c3e983807f6672903"]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"e3f4ffbd08cb6044eb489604565d3d78196f68a1dc97c705b6b9864b02d2494b","statut":"terminee","sieges":[[1,"Ana",null,false],[2,"Cleo",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["6643","6336"],"brouillon":"","plans":[]}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx6d38sc5ct6mvr5gnx5w', 'mastermind', 'en_attente', false, 2, 0, NULL, 1800000661.0016785, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx5dp3hea5m93ax09gwnv","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx5dt2m2f86tch5dj37e7","pseudo":"Cleo","refus":true}]}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0016727,"reservee":true,"version":2,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6"},"profils":{"1":"1k52x7zx5dp3hea5m93ax09gwnv"},"precedente":"1k52x7zx5dw2nqryqa9r5gk22mv","gardes":[{"siege":1,"identity":"3d65c75cb4b071d0edcd59597a4c48a6","profil":"1k52x7zx5dp3hea5m93ax09gwnv","pseudo":"Ana","refus":false,"defi":null},{"siege":2,"identity":"3c0fa7905173ed0c3e983807f6672903","profil":"1k52x7zx5dt2m2f86tch5dj37e7","pseudo":"Cleo","refus":true,"defi":null}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"0934684834b7dd941cb1e8510098a877d2f2196d1f233b3af29ac800a9b027b2","statut":"en_attente","sieges":[[1,"Ana",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx63zc9b6e06kt64v09nf', 'allumettes', 'en_attente', true, 1, 0, NULL, 1800000661.002369, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Unlisted","bot":null,"abandon":false,"profil":"1k52x7zx63s54dq8bx02qr4j99r","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"a53443f4baf36caddafb00bad57cdbc6","date_creation":1800000661.002367,"publique":true,"version":1,"shape":"d3b942465f80","token_hashes":{"1":"a53443f4baf36caddafb00bad57cdbc6"},"profils":{"1":"1k52x7zx63s54dq8bx02qr4j99r"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"c6b223588422b8cadc9b8c4c660d663a81ff42cd93e9f3aea72d1b21fa6b20ec","statut":"en_attente","sieges":[[1,"Unlisted",null,false]],"fin":null,"state":{"attendus":[],"tour":0,"coups":0,"jeu":{},"migrations":[]}}}', 'classique', 0, 1800004261.002369, 'd3b942465f80');
INSERT INTO public.parties VALUES ('1k52x7zx5erm9a7hea0w937hg0d', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000661.00169, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ben","bot":null,"abandon":false,"profil":"1k52x7zx5dr16cxfpwqraxsbgqn","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx5dp3hea5m93ax09gwnv","pseudo":"Ana","refus":false}]}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"56a04fef80a40326c9c46962297a3857","date_creation":1800000661.001688,"version":1,"token_hashes":{"1":"56a04fef80a40326c9c46962297a3857"},"profils":{"1":"1k52x7zx5dr16cxfpwqraxsbgqn"},"gardes":[{"siege":2,"identity":"3d65c75cb4b071d0edcd59597a4c48a6","profil":"1k52x7zx5dp3hea5m93ax09gwnv","pseudo":"Ana","refus":false,"defi":"12ca0bee5235ea633739"}]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"a08a5249e81d8ae8f7f4161ddc7cffb2cfe3a4cc2bd04dd2f6bf79401324fdcb","statut":"en_attente","sieges":[[1,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":"","plans":[]}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx5egxbs3z11w2fh6mry1', 'mastermind', 'en_cours', false, 7, 1, NULL, 1800000661.0017204, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Ana","bot":null,"abandon":false,"profil":"1k52x7zx5dp3hea5m93ax09gwnv","elimine":false},{"siege":2,"nom":"Ben","bot":null,"abandon":false,"profil":"1k52x7zx5dr16cxfpwqraxsbgqn","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"3d65c75cb4b071d0edcd59597a4c48a6","date_creation":1800000661.0016804,"version":7,"token_hashes":{"1":"3d65c75cb4b071d0edcd59597a4c48a6","2":"56a04fef80a40326c9c46962297a3857"},"profils":{"1":"1k52x7zx5dp3hea5m93ax09gwnv","2":"1k52x7zx5dr16cxfpwqraxsbgqn"}},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"74f7ab923de5bd5be6947e35043d046cc88bdf86573e40f61e6b5bdf3ac3cdb8","statut":"en_cours","sieges":[[1,"Ana",null,false],[2,"Ben",null,false]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["3441 1122:01","3135"],"brouillon":"","plans":[]}}}', 'classique', 4, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx5ewb96cnb8c200aev2s', 'bataille', 'en_attente', false, 2, 0, NULL, 1800000661.0016994, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":10000},"joueurs":[{"siege":1,"nom":"Cleo","bot":null,"abandon":false,"profil":"1k52x7zx5dt2m2f86tch5dj37e7","elimine":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null,"invites":[{"siege":2,"profil":"1k52x7zx5dr16cxfpwqraxsbgqn","pseudo":"Ben","refus":true}]}', '{"format":1,"jeu":"bataille","dossier":{"createur":"3c0fa7905173ed0c3e983807f6672903","date_creation":1800000661.0016918,"version":2,"token_hashes":{"1":"3c0fa7905173ed0c3e983807f6672903"},"profils":{"1":"1k52x7zx5dt2m2f86tch5dj37e7"},"gardes":[{"siege":2,"identity":"56a04fef80a40326c9c46962297a3857","profil":"1k52x7zx5dr16cxfpwqraxsbgqn","pseudo":"Ben","refus":true,"defi":"12caa09934eccbdc5c64"}]},"partie":{"format":1,"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":10000},"graine":"6f4a641ef2f571c85b38fc89a1ec14e1d4b1e0b34732a775f74576d25903b452","statut":"en_attente","sieges":[[1,"Cleo",null,false]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x7zx643r4jqz9cr8vvwebeq', 'allumettes', 'en_cours', false, 3, 1, 1800000681.002, 1800000661.0023727, '{"regles":{"nom":"classique"},"joueurs":[{"siege":1,"nom":"Un","bot":null,"abandon":false,"profil":"1k52x7zx63jem3vpk2bctebf9v1","elimine":false},{"siege":2,"nom":"Deux","bot":null,"abandon":false,"profil":"1k52x7zx63jem3vpk2bctebf9v1","elimine":false}],"resultat":null,"entrainement":false,"delai":20,"date_creation":"2027-01-15T08:11:01.002000Z","revanche":null}', '{"format":1,"jeu":"allumettes","dossier":{"createur":"609c3e6ee780445ab0c321e13bc50dac","date_creation":1800000661.0023708,"delai":20,"version":3,"echeance":1800000681.002,"wound":1800000661.002,"shape":"d3b942465f80","token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac","2":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx63jem3vpk2bctebf9v1","2":"1k52x7zx63jem3vpk2bctebf9v1"}},"partie":{"format":1,"regles":{"nom":"classique"},"graine":"1ea5b438ff097227d458ad2dfd01257779780af889af6dd765aa4aee5583b03d","statut":"en_cours","sieges":[[1,"Un",null,false],[2,"Deux",null,false]],"fin":null,"state":{"attendus":[1],"tour":1,"coups":0,"jeu":{"reste":7}}}}', 'classique', 2, NULL, 'd3b942465f80');
INSERT INTO public.parties VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', 'mastermind', 'terminee', false, 9, 1, NULL, 1800000691.0024319, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Winner","bot":null,"abandon":false,"profil":"1k52x7zx63jem3vpk2bctebf9v1","elimine":false},{"siege":2,"nom":"Loser","bot":null,"abandon":true,"profil":"1k52x7zx63p43s8nf239w3e802p","elimine":false}],"resultat":{"issue":"victoire","motif":"abandon","gagnants":[1],"perdants":[2],"rangs":null,"equipes":null},"entrainement":false,"delai":60,"date_creation":"2027-01-15T08:11:31.002000Z","revanche":null,"classee":true}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000691.0024185,"delai":60,"version":9,"wound":1800000691.002,"token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac","2":"1dc43595825a21c579bfd35774c2613a"},"profils":{"1":"1k52x7zx63jem3vpk2bctebf9v1","2":"1k52x7zx63p43s8nf239w3e802p"},"pool":"mastermind classique 60","classee":true,"ont_joue":[1]},"partie":{"format":2,"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"1e08a75a059ba8fc89f2de690405083c68c5e6a2d86b639610ce9df230c68648","statut":"terminee","sieges":[[1,"Winner",null,false],[2,"Loser",null,true]],"fin":["abandon",[1]],"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["2536 1234:11","2622"],"brouillon":"","plans":[]}}}', 'classique', 0, NULL, NULL);
INSERT INTO public.parties VALUES ('1k52x8wgq26z5a1j6dvw8tdczmk', 'mastermind', 'terminee', false, 8, 2, NULL, 1800000691.0024452, '{"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"joueurs":[{"siege":1,"nom":"Winner","bot":null,"abandon":false,"profil":"1k52x7zx63jem3vpk2bctebf9v1","elimine":false}],"resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],"perdants":[],"rangs":null,"equipes":null},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:11:31.002000Z","revanche":null,"concours":"1k52x7zx647k2dg617jsby625z3"}', '{"format":1,"jeu":"mastermind","dossier":{"date_creation":1800000691.0024376,"version":8,"wound":1800000691.002,"token_hashes":{"1":"609c3e6ee780445ab0c321e13bc50dac"},"profils":{"1":"1k52x7zx63jem3vpk2bctebf9v1"},"board":{"concours":"1k52x7zx647k2dg617jsby625z3","numero":2,"manche":1,"organisateur":"1dc43595825a21c579bfd35774c2613a","date_fin":1800605461.002}},"partie":{"format":2,"regles":{"nom":"solo","nb_joueurs":1,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"9bd32c918c32149defa8feca5c08105d5ca56c656e139fe6cbe1003445ca8c8e","statut":"terminee","sieges":[[1,"Winner",null,false]],"fin":["code_trouve",[1]],"state":{"secrets":[],"tour":2,"courant":0,"plateaux":["5261 1111:10 5261:40"],"brouillon":"","plans":[]}}}', 'solo', 0, NULL, NULL);


--
-- Data for Name: places; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.places VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 3, '1k52x65qjqfcwxjpf34btks1nz1', 'absent', 'Absent', '', 39, 'vd6k-ne44-s32s', NULL, NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 1, '1k52x65qjqfcwxjpf34btks1nz1', 'léa', 'Léa', '2', 28, '4sd8-6qmk-3dc0', '2b723c991e2a6d26da09486b83c6309f', '1k52x65qjg2sce4jq3yfktcrgpn', false);
INSERT INTO public.places VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 2, '1k52x65qjqfcwxjpf34btks1nz1', 'zoé martin', 'Zoé Martin', '1 13', 27, 'e8ds-e695-vx57', '66492d4bd01009f3661db60e9c85f745', NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 3, '1k52x65qjsx4wfn4r8msgktg3ea', 'absent', 'Absent', '', 39, 'weyk-ey65-3p7g', NULL, NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 1, '1k52x65qjsx4wfn4r8msgktg3ea', 'léa', 'Léa', '2', 28, 'rxst-f3wj-bjw3', '2b723c991e2a6d26da09486b83c6309f', '1k52x65qjg2sce4jq3yfktcrgpn', false);
INSERT INTO public.places VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 2, '1k52x65qjsx4wfn4r8msgktg3ea', 'zoé martin', 'Zoé Martin', '1', 27, 'ssb2-w89p-s2v1', '66492d4bd01009f3661db60e9c85f745', NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjvwzpx7c701p6ngnfh2', 1, '1k52x65qjvw3adwytfz9fbpeygc', 'léa', 'Léa', '2', 28, NULL, '2b723c991e2a6d26da09486b83c6309f', '1k52x65qjg2sce4jq3yfktcrgpn', false);
INSERT INTO public.places VALUES ('1k52x65qjvwzpx7c701p6ngnfh2', 2, '1k52x65qjvw3adwytfz9fbpeygc', 'zoé martin', 'Zoé Martin', '1 13', 27, NULL, '66492d4bd01009f3661db60e9c85f745', NULL, false);
INSERT INTO public.places VALUES ('1k52x65qjxxdnwtqew6jxbym4zy', 1, '1k52x65qjxxr3ez38z5r8718npe', 'léa', 'Léa', '2', 28, NULL, '2b723c991e2a6d26da09486b83c6309f', '1k52x65qjg2sce4jq3yfktcrgpn', false);
INSERT INTO public.places VALUES ('1k52x65qjxxdnwtqew6jxbym4zy', 2, '1k52x65qjxxr3ez38z5r8718npe', 'zoé martin', 'Zoé Martin', '1', 27, NULL, '66492d4bd01009f3661db60e9c85f745', NULL, false);
INSERT INTO public.places VALUES ('2027-01-15', 1, '1k521szpr00rwc87g1h1trvcjyg', 'ハル', 'ハル', '1', 27, NULL, 'e3ea7aa554d76bdf7ebfde6c22a3ec06', '1k52x65qjg4vc0329z248jkqqqj', false);
INSERT INTO public.places VALUES ('1k52x7zx647k2dg617jsby625z3', 1, '1k52x7zx6474qx8bewe89eyd48r', 'erased', 'Erased', '', 13, NULL, '294ccbd7e362ad049e38e8fee7d3a484', '1k52x7zx63rfh25afwe9cek8vsw', false);
INSERT INTO public.places VALUES ('1k52x7zx647k2dg617jsby625z3', 2, '1k52x7zx6474qx8bewe89eyd48r', 'winner', 'Winner', '', 13, NULL, '609c3e6ee780445ab0c321e13bc50dac', '1k52x7zx63jem3vpk2bctebf9v1', false);


--
-- Data for Name: profils; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profils VALUES ('1k52x65qjg2sce4jq3yfktcrgpn', 'Léa', 'lea', 1800000600.0010262, 1800000600.0014915);
INSERT INTO public.profils VALUES ('1k52x65qjg4vc0329z248jkqqqj', 'ハル', 'ハル', 1800000600.001028, 1800000600.0015354);
INSERT INTO public.profils VALUES ('1k52x65qjg65314hvvtfbd8q931', 'ガク', 'ガク', 1800000600.00103, 1800000661.001564);
INSERT INTO public.profils VALUES ('1k52x65qjg8fvda4tgqetbgt120', 'कुमल', 'कुमल', 1800000600.0010319, 1800000661.001564);
INSERT INTO public.profils VALUES ('1k52x65qjgcc35k9qc6mf8gv8x8', 'Noé', 'noe', 1800000600.0010357, 1800000600.0012226);
INSERT INTO public.profils VALUES ('1k52x65qjgan8gkvsv029jyhpe4', 'Ελένη', 'eλenh', 1800000600.0010338, 1800000600.0012608);
INSERT INTO public.profils VALUES ('1k52x7zx5dr16cxfpwqraxsbgqn', 'Ben', 'ben', 1800000661.0016556, 1800000661.0016556);
INSERT INTO public.profils VALUES ('1k52x7zx5dp3hea5m93ax09gwnv', 'Ana', 'ana', 1800000661.0016537, 1800000661.001669);
INSERT INTO public.profils VALUES ('1k52x7zx5dt2m2f86tch5dj37e7', 'Cleo', 'cleo', 1800000661.0016575, 1800000661.001669);
INSERT INTO public.profils VALUES ('1k52x65qhx4dyh4m4asqdsgqbgq', 'Inès', 'ines', 1800000600.0004196, 1800000661.0016518);
INSERT INTO public.profils VALUES ('1k52x65qhx6bv0ybd0wfdwq65ac', 'Omar', 'omar', 1800000600.0004215, 1800000661.0016518);
INSERT INTO public.profils VALUES ('1k52x7zx63jem3vpk2bctebf9v1', 'Winner', 'winner', 1800000661.0023537, 1800000661.0023537);
INSERT INTO public.profils VALUES ('1k52x7zx63p43s8nf239w3e802p', 'Loser', 'loser', 1800000661.0023575, 1800000661.0023575);


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipts VALUES ('ec7932d7b0388c96cf4258a9ec92a4b9', '62f8d9a06fa98ab665b6e1279db39407', 1800000600.000183, 200, '\x7801c5535b6bdb3014fe2f7a764176e24bfdd68eb097d18ed2ed61a518593a4e94c992ab4b1a30f9ef3bb21b276c4f83c1c0609f239dcb77f148f6e08d76a47e214f8fdf3e6f48b2bcbf6f9e9e319c5eaf09915a48ce3c043bddbe7f7c78d8345fbfdc7d8a35d711de6d8dd6d00c8a712075768eb9090acb494d13e2246cf12c4d883731851f07c9bd9116b31d530e123230eb2586239182d424fd9967c7227fdb6d5d6ebb727714fe5dbcf38367296eb08780777ae63cd81e77c594f3cc078f59d00dcec6bd710858278d26757935795ac635cc7bd02244781982e8c135f30926524c30eeb17442cf5aa605b6c1ac00c524a957054558c077c074444d329a953734bd49f3677a5ba7b4a6f4072e60c105858b915a07a5627cc0821d56cc31f48305a97d6c0120aa550b5db1828cc7272fd355270a7e5b14c0ca8e42d641252a966750656bcadabc4d4ba0196dcb742d2a1cb7b54ceaa5f9105a25df02c6de066418b49fce7bfc5868172872c32db088f63720d5050857cc39c05667b52c7010d86899c68d9e69ff8026f5417a88fc216d2e0c83953d6bd5a58585ad8ae723d1a6c7c9d38869df84e8b6d99b30bb0f1de599540ad73402cbd7d3f187bdb0be98b5754dcf8e93ff8441e0937411f709dd726ef5325e59719e7aa7240a184dbb887496fb82d574522d9229898ebbc040df7b6068c79128b9d513e2f1fffc682764bab526205951cb48fc1fbf990314fb03eae9942c8420cb3321f7a6fdd774fcf55aafa7d32f209e8694', '1k52x65qhgs5rf7hxdtwdwcvta1', NULL);
INSERT INTO public.receipts VALUES ('688b4cd804958508a1aaa7720dcd7f40', 'd1eb17d1f20aca1d342f178e23d40aab', 1800000600.0005226, 200, '\x780195524b6ee3300cbd8bd62e20bbb2e3e806b39acdac2618049444db6a64d9d6276d11e43ebd472f3674d23ac0ec66273e528f8f8fbcb01942b2c8e48559c3242b4f75f5d6d4cbf0d69e867d53bee0d09edab8dbf59a15ec0533d5807379c49430121413a49c08457fd4530e2b76c610ede49914054b84315951a1c51ee311e89f37393279a8fe146c24e89e21a0240074a2af6b9a81026f888650830e2c933e3b5730d40382d724fa1e078cd9918c477ca6f4b0e5719c035a9f08601cb8c2b605a10d5662fffcac76e59e378a3758d5adeaa0c14e706c1a0315ee94e0aa2d35af84e88c12fb4ed0747d00eb37f2392b67974c71072e22a9f3e95630d263030d243cea80b00e47322a5eed9e78f954d6bf782b4b2e39ff4dd4da418cf8e022dd1a0d116dedf4e4ef2e7fcd6efdd9ae8b90077229e6790e7604e51e14017bb7e62fcc4f2375beb5b809bed23ea78cebcae4e172df0f9365f155f8c37f7eaccb54d366ecf742be479dc3d45947a48fab11e67d10a380b898d82faa5f88019d1d6f8edd1cba165b2fba8abba89f2384ff6ed5a8337f5786bf76e675696a580ff49f56e4091dc7ea5e7dbdfe05985ef7f6', '1k52x65qhx8kh961jeh8k8s77gc', NULL);
INSERT INTO public.receipts VALUES ('5d6c1139ac06bcc189d0b0d90a05d6ff', '50868d5e212ce31db868e5a29912908d', 1800000600.0012512, 200, '\x7801b5533b6edc3010bd0beb75407d6da937d2040860382962188b1135922953a4c4cfc2f1622b1f20e708728c1cc517c948dad506719314a9c8199233ef33dcb30ebdd18e9577ece6e3a7f7d76cb3ae9faf6f6e299c97fb0d93ba96023c063bdda64465b4c6eda040202bf929162628ba33679cc496cea20df3664ad166278537d252b601e570c306b05e52b867b266258b1eb3f829cfc66e106d9a37de3e3749c1c74bd49cb07418e84e0fcea3ed0910a59c071f3c65516fa93781a326689d349a9597bf759ec1b82d788fba0e13879848f4e8b6cb0925224a80f0f47416042ad03595a16c8d0a242b939c1351140f087a62cd621e5f5ef0e822ca6e795146bce4fc1de711e7fc0be1b0e882227cacd441a929ded1bb077ab8c4d80f16a5f65325a822e4222972688a3a2ef2021a889228823acdb3266f8a28e54d15250d756c923aafd30233cef10a4496418dd4aeb520f55a7c08959263a0f8a8346a3f5fe869b3266b72742b2cc2c4fa0f42576f080905cee1b924c1175853bdb5ab307a71e14851ea9df4789c181786c1ca1e2a752e61b155d3f99e69d313803aa0222ebada76262cc316938b209522a0868896e97c7c1c347a9a2f2ebb6d0f4fe411b96588fb6ca2b7010f3437a752777b761ecaa5e1879fdf811a5666b5e9e4fb49b8c19a462ac2b60e671b3b816937265f9b472f6c3b68aa804ad24c9e99d1cff00834b07ba664ab6711f6fff1bf1d684e2b6b02293559397dd137bfcd21797d247a386c563548e2458dd7976faf2f3ffe598f7427781217cf717ad53d8ee3d8fda51eff0cf9fe70f80552688a5d', '1k52x65qjpcg46ftrzf390q7en0', NULL);
INSERT INTO public.receipts VALUES ('5e9ef75896a085d22a97b3ef083451e6', 'daec427f26619b2da50379ddf31d81e3', 1800000661.0017185, 200, '\x7801bd53c16edb300cfd179dddc1b26727f16d1d825d860628da1d5614062d318e3259722539f51ae4df47db89536097f5b293cd47897c7c8f3ab23d066b3c2b9ed8fde6f1db9a45f3f7c7fafe81c2f1f31c3165a41210b073e3e9dbcdddddbafcba79fcbe7ebc6794afac3158b61a04b222bec4c2769aaeb08247cc2bac29477fc19ea18312c12a47e816b4c788b5e082a2f0c8946405e3bfb2a45fbcf519d67de5d337ce5f93ed2e6fdc6f4ed4f6d8d199067c40d7103f827c80d00542d194d49bb846ec80ce2b6b58b178d77924e34b08018dec8691121aa2415f4e1902380120025d1d27860a8ca432844ad4a058613aad238662876086a9a7d8a1ef34d1b8c6074aefe63c36ad436502016c2952104bc8e24c429e63be48d30cd32aaf244f8510ab942fb26c21d3552aab2dc052ae96395429c189c870b9a5e96a07caccc5dbaed2eaa5a3f82c289a301e68e8670625f9580a87300c4734923859dcc4fc86670ff1b2e0bc88f9a7384ee238fe491d8406eff15a92e80b94546fee2aac99c43e4ba0cc41051c5423b17cd7b64e3550e96b0987b51ef247666c4304c61623ef8899aadcdb6edab3841c03a535b1b592ae7f1ed3e7a5a2fbf9e4a82f1be85941a7a5250146c382ebf0443b7229f5747cb78053d72f0668bccace565d2cbe88d73abb559af8cd7b28db94dcce9a550a7dbcaa5fcd812aa056b47ed7e9e8110404dacd23d3aa36a310c7fff7d24e247ae56c47ba0dee0e1efcf5ce3c92fde7b94fa768d686249cb4b945f3616d1ccf45bf6d5f5f1cf4beaa5f860affa2cd87f93e9f4e7f006aaf8eea', '1k52x7zx5egxbs3z11w2fh6mry1', NULL);


--
-- Data for Name: rencontres; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rencontres VALUES ('1k52x65qhyjp07erv8651s2w2hk', '1k52x65qhx4dyh4m4asqdsgqbgq 1k52x65qhx6bv0ybd0wfdwq65ac', 20833);
INSERT INTO public.rencontres VALUES ('1k52x65qjgv5ghphf60tvt4g3hw', '1k52x65qjg2sce4jq3yfktcrgpn 1k52x65qjg4vc0329z248jkqqqj', 20833);
INSERT INTO public.rencontres VALUES ('1k52x65qjhp44b4fhfd6jasv7jw', '1k52x65qjg2sce4jq3yfktcrgpn 1k52x65qjg4vc0329z248jkqqqj', 20833);
INSERT INTO public.rencontres VALUES ('1k52x65qjjgp6nc7ts7wzdtqvzy', '1k52x65qjg2sce4jq3yfktcrgpn 1k52x65qjg4vc0329z248jkqqqj', 20833);
INSERT INTO public.rencontres VALUES ('1k52x65qjkbm8pqn4dykedeemew', '1k52x65qjg2sce4jq3yfktcrgpn 1k52x65qjg65314hvvtfbd8q931', 20833);
INSERT INTO public.rencontres VALUES ('1k52x65qjm8kcm8drg1xefxc741', '1k52x65qjg2sce4jq3yfktcrgpn 1k52x65qjge2qbbhn5m1mt88e12', 20833);
INSERT INTO public.rencontres VALUES ('1k52x65qjn2tz4dtbhr6mdhcj9d', '1k52x65qjg4vc0329z248jkqqqj 1k52x65qjg65314hvvtfbd8q931', 20833);
INSERT INTO public.rencontres VALUES ('1k52x7zx5addja7fn4z4ez4nxky', '1k52x65qjg65314hvvtfbd8q931 1k52x65qjg8fvda4tgqetbgt120', 20833);
INSERT INTO public.rencontres VALUES ('1k52x7zx5bays7g2djtgwxzbaan', '1k52x65qjg2sce4jq3yfktcrgpn 1k52x65qjg65314hvvtfbd8q931', 20833);
INSERT INTO public.rencontres VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', '1k52x7zx63jem3vpk2bctebf9v1 1k52x7zx63p43s8nf239w3e802p', 20833);


--
-- Data for Name: resultats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.resultats VALUES ('1k52x65qjgv5ghphf60tvt4g3hw', '1k52x65qjg2sce4jq3yfktcrgpn', 1800000600.0010643, 'mastermind', 'classique', true, 'victoire', 1, 1550.014998750175, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52x65qjgv5ghphf60tvt4g3hw', '1k52x65qjg4vc0329z248jkqqqj', 1800000600.0010643, 'mastermind', 'classique', true, 'defaite', 1, 1449.985001249825, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52x65qjhp44b4fhfd6jasv7jw', '1k52x65qjg2sce4jq3yfktcrgpn', 1800000600.001091, 'mastermind', 'classique', true, 'victoire', 2, 1592.7421909536292, 193.9480078102224, 2);
INSERT INTO public.resultats VALUES ('1k52x65qjhp44b4fhfd6jasv7jw', '1k52x65qjg4vc0329z248jkqqqj', 1800000600.001091, 'mastermind', 'classique', true, 'defaite', 2, 1407.2578090463708, 193.9480078102224, 2);
INSERT INTO public.resultats VALUES ('1k52x65qjjgp6nc7ts7wzdtqvzy', '1k52x65qjg2sce4jq3yfktcrgpn', 1800000600.0011177, 'mastermind', 'classique', true, 'defaite', 3, 1533.9542207342051, 191.23073774106567, 3);
INSERT INTO public.resultats VALUES ('1k52x65qjjgp6nc7ts7wzdtqvzy', '1k52x65qjg4vc0329z248jkqqqj', 1800000600.0011177, 'mastermind', 'classique', true, 'victoire', 3, 1466.0457792657949, 191.23073774106567, 3);
INSERT INTO public.resultats VALUES ('1k52x65qjkbm8pqn4dykedeemew', '1k52x65qjg2sce4jq3yfktcrgpn', 1800000600.0011444, 'mastermind', 'classique', true, 'victoire', 4, 1578.1974371877513, 188.55849590617595, 4);
INSERT INTO public.resultats VALUES ('1k52x65qjkbm8pqn4dykedeemew', '1k52x65qjg65314hvvtfbd8q931', 1800000600.0011444, 'mastermind', 'classique', true, 'defaite', 4, 1451.6078417281326, 196.78965894113014, 1);
INSERT INTO public.resultats VALUES ('1k52x65qjm8kcm8drg1xefxc741', '1k52x65qjg2sce4jq3yfktcrgpn', 1800000600.001173, 'mastermind', 'classique', true, 'victoire', 5, 1600, 186.03149035086392, 5);
INSERT INTO public.resultats VALUES ('1k52x65qjm8kcm8drg1xefxc741', '1k52x65qjge2qbbhn5m1mt88e12', 1800000600.001173, 'mastermind', 'classique', true, 'defaite', 5, 1454.2870663989613, 196.7838097410529, 1);
INSERT INTO public.resultats VALUES ('1k52x65qjn2tz4dtbhr6mdhcj9d', '1k52x65qjg4vc0329z248jkqqqj', 1800000600.0011997, 'mastermind', 'classique', true, 'victoire', 6, 1511.609966459565, 188.52062972209657, 4);
INSERT INTO public.resultats VALUES ('1k52x65qjn2tz4dtbhr6mdhcj9d', '1k52x65qjg65314hvvtfbd8q931', 1800000600.0011997, 'mastermind', 'classique', true, 'defaite', 6, 1403.3573000178878, 193.74228494208944, 2);
INSERT INTO public.resultats VALUES ('1k52x7zx5addja7fn4z4ez4nxky', '1k52x65qjg65314hvvtfbd8q931', 1800000661.001564, 'mastermind', 'classique', true, 'victoire', 7, 1456.3880104843827, 190.98651551029982, 3);
INSERT INTO public.resultats VALUES ('1k52x7zx5addja7fn4z4ez4nxky', '1k52x65qjg8fvda4tgqetbgt120', 1800000661.001564, 'mastermind', 'classique', true, 'defaite', 7, 1443.489753243086, 196.86151763619222, 1);
INSERT INTO public.resultats VALUES ('1k52x65qhxtw7ymv54f9x7m328t', '1k52x65qhx4dyh4m4asqdsgqbgq', 1800000600.0006886, 'encheres', 'classique', false, 'defaite', 8, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qhxtw7ymv54f9x7m328t', '1k52x65qhx6bv0ybd0wfdwq65ac', 1800000600.0006886, 'encheres', 'classique', false, 'defaite', 8, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qhyjp07erv8651s2w2hk', '1k52x65qhx4dyh4m4asqdsgqbgq', 1800000600.000803, 'puissance4', 'classique', true, 'defaite', 9, 1449.985001249825, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52x65qhyjp07erv8651s2w2hk', '1k52x65qhx6bv0ybd0wfdwq65ac', 1800000600.000803, 'puissance4', 'classique', true, 'victoire', 9, 1550.014998750175, 196.88861040259698, 1);
INSERT INTO public.resultats VALUES ('1k52x65qhz64sjzfbjj7fn4e1bp', '1k52x65qhx4dyh4m4asqdsgqbgq', 1800000600.0009594, 'whist', 'classique', false, 'defaite', 10, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qhz64sjzfbjj7fn4e1bp', '1k52x65qhx6bv0ybd0wfdwq65ac', 1800000600.0009594, 'whist', 'classique', false, 'victoire', 10, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qhzzevf7c03ryhgkvqt6', '1k52x65qhx4dyh4m4asqdsgqbgq', 1800000600.0009995, 'espion', 'classique', false, 'victoire', 11, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qhzzevf7c03ryhgkvqt6', '1k52x65qhx6bv0ybd0wfdwq65ac', 1800000600.0009995, 'espion', 'classique', false, 'defaite', 11, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x65qj07qn25nf00564exswa', '1k52x65qhx4dyh4m4asqdsgqbgq', 1800000600.0010242, 'chasse', 'classique', false, 'victoire', 12, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', '1k52x65qhx4dyh4m4asqdsgqbgq', 1800000661.0016327, 'allumettes', 'classique', false, 'victoire', 13, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx5bnh4xkrr7qypttkqdh', '1k52x65qhx6bv0ybd0wfdwq65ac', 1800000661.0016327, 'allumettes', 'classique', false, 'defaite', 13, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx5bw6j9c66qfjf7pvnae', '1k52x65qhx6bv0ybd0wfdwq65ac', 1800000661.001648, 'encheres', 'classique', false, 'defaite', 14, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx5c4dgrv7pvve4x3t1q6', '1k52x65qhx4dyh4m4asqdsgqbgq', 1800000661.0016518, 'chasse', 'classique', false, 'defaite', 15, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x7zx5c4dgrv7pvve4x3t1q6', '1k52x65qhx6bv0ybd0wfdwq65ac', 1800000661.0016518, 'chasse', 'classique', false, 'defaite', 15, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', '1k52x7zx63jem3vpk2bctebf9v1', 1800000691.0024319, 'mastermind', 'classique', true, 'victoire', NULL, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x8wgq1j28gs9a7hne7e4h5y', '1k52x7zx63p43s8nf239w3e802p', 1800000691.0024319, 'mastermind', 'classique', true, 'defaite', NULL, NULL, NULL, NULL);
INSERT INTO public.resultats VALUES ('1k52x8wgq26z5a1j6dvw8tdczmk', '1k52x7zx63jem3vpk2bctebf9v1', 1800000691.0024452, 'mastermind', 'solo', false, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: retouches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.retouches VALUES ('aa3ba62ce9e8f94854fc2280122d624c', 1798888536582507);
INSERT INTO public.retouches VALUES ('80f90e9a96708072aa09814a7c0fcd9d', 1798888536582508);
INSERT INTO public.retouches VALUES ('3c0fa7905173ed0c3e983807f6672903', 1798888539352550);
INSERT INTO public.retouches VALUES ('3d65c75cb4b071d0edcd59597a4c48a6', 1798888539352551);
INSERT INTO public.retouches VALUES ('3c0fa7905173ed0c3e983807f6672903', 1798888539396183);
INSERT INTO public.retouches VALUES ('3d65c75cb4b071d0edcd59597a4c48a6', 1798888539396184);


--
-- Data for Name: shapes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shapes VALUES ('allumettes', 'd3b942465f80', '{"etat":{"properties":{"reste":{"title":"Reste","type":"integer"}},"title":"Members","type":"object"},"migrations":[],"bots":[]}');
INSERT INTO public.shapes VALUES ('encheres', 'f5de7f4143f8', '{"etat":{"properties":{"nb_sieges":{"maximum":5,"minimum":2,"title":"Nb Sieges","type":"integer"},"lots":{"items":{"type":"integer"},"title":"Lots","type":"array"},"mains":{"additionalProperties":{"items":{"type":"integer"},"type":"array"},"title":"Mains","type":"object"},"mises":{"additionalProperties":{"type":"integer"},"title":"Mises","type":"object"},"dernieres_mises":{"additionalProperties":{"type":"integer"},"title":"Dernieres Mises","type":"object"},"points":{"additionalProperties":{"type":"integer"},"title":"Points","type":"object"}},"required":["lots","mains","mises","dernieres_mises","points"],"title":"Members","type":"object"},"migrations":[],"bots":["avide"]}');
INSERT INTO public.shapes VALUES ('puissance4', '2d18c5c7ea15', '{"etat":{"properties":{"colonnes":{"items":{"items":{"type":"integer"},"type":"array"},"title":"Colonnes","type":"array"}},"required":["colonnes"],"title":"Members","type":"object"},"migrations":[],"bots":["prudent"]}');
INSERT INTO public.shapes VALUES ('chasse', 'bfbbec66a563', '{"etat":{"$defs":{"Metal":{"enum":["or","argent"],"title":"Metal","type":"string"},"Tresor":{"properties":{"metal":{"$ref":"#/$defs/Metal"},"case":{"title":"Case","type":"integer"}},"required":["metal","case"],"title":"Tresor","type":"object"}},"properties":{"terrain":{"enum":["plage","foret"],"title":"Terrain","type":"string"},"sondes":{"title":"Sondes","type":"boolean"},"tresor":{"$ref":"#/$defs/Tresor"},"trous":{"items":{"maxItems":2,"minItems":2,"prefixItems":[{"type":"integer"},{"type":"integer"}],"type":"array"},"title":"Trous","type":"array"},"butin":{"anyOf":[{"$ref":"#/$defs/Tresor"},{"type":"null"}]},"distances":{"additionalProperties":{"type":"number"},"title":"Distances","type":"object"}},"required":["tresor","distances"],"title":"Members","type":"object"},"migrations":[],"bots":["tetu"]}');
INSERT INTO public.shapes VALUES ('whist', 'e93708c18c19', '{"etat":{"properties":{"mains":{"additionalProperties":{"items":{"examples":["QH"],"type":"string"},"type":"array"},"title":"Mains","type":"object"},"atout":{"examples":["QH"],"title":"Atout","type":"string"},"pli":{"additionalProperties":{"examples":["QH"],"type":"string"},"title":"Pli","type":"object"},"dernier_pli":{"additionalProperties":{"examples":["QH"],"type":"string"},"title":"Dernier Pli","type":"object"},"plis":{"additionalProperties":{"type":"integer"},"title":"Plis","type":"object"}},"required":["mains","atout","pli","dernier_pli","plis"],"title":"Members","type":"object"},"migrations":[],"bots":["simple","hasard"]}');
INSERT INTO public.shapes VALUES ('grande_bataille', '95cb9e94e350', '{"etat":{"properties":{"nb_sieges":{"maximum":6,"minimum":2,"title":"Nb Sieges","type":"integer"},"plis_max":{"maximum":500,"minimum":1,"title":"Plis Max","type":"integer"},"mains":{"additionalProperties":{"items":{"examples":["QH"],"type":"string"},"type":"array"},"title":"Mains","type":"object"},"retournees":{"additionalProperties":{"examples":["QH"],"type":"string"},"title":"Retournees","type":"object"},"dernier_pli":{"additionalProperties":{"examples":["QH"],"type":"string"},"title":"Dernier Pli","type":"object"},"enjeu":{"items":{"examples":["QH"],"type":"string"},"title":"Enjeu","type":"array"},"plis":{"title":"Plis","type":"integer"}},"required":["mains","retournees","dernier_pli","enjeu"],"title":"Members","type":"object"},"migrations":[],"bots":["automate"]}');
INSERT INTO public.shapes VALUES ('espion', 'ed2807f4229c', '{"etat":{"$defs":{"Agent":{"properties":{"missions":{"default":0,"title":"Missions","type":"integer"}},"title":"Agent","type":"object"}},"properties":{"roles":{"additionalProperties":{"type":"string"},"title":"Roles","type":"object"},"agents":{"additionalProperties":{"$ref":"#/$defs/Agent"},"title":"Agents","type":"object"},"chef":{"$ref":"#/$defs/Agent"},"prime":{"title":"Prime"},"nuit":{"title":"Nuit","type":"boolean"}},"required":["roles","agents","chef"],"title":"Members","type":"object"},"migrations":["en_prime"],"bots":["hasard"]}');


--
-- Data for Name: signals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signals VALUES (1798888534.9728525, '6e1b65e0ea0d', '6snr4yt19c 597a4c48a6');
INSERT INTO public.signals VALUES (1798888534.9857445, '6e1b65e0ea0d', '6snr4yt19c 62297a3857 597a4c48a6');
INSERT INTO public.signals VALUES (1798888535.8332984, '92f3d977e903', '6snr4yt19c 62297a3857 597a4c48a6');
INSERT INTO public.signals VALUES (1798888535.8406065, '92f3d977e903', '4x40hx5vg0 2e0104aa3a');
INSERT INTO public.signals VALUES (1798888535.8452873, '92f3d977e903', 'dtwdwcvta1 2e0104aa3a');
INSERT INTO public.signals VALUES (1798888535.8549879, '92f3d977e903', 'dtwdwcvta1 2e0104aa3a e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888535.8595889, '92f3d977e903', '2e0104aa3a v4jb8tyvj2');
INSERT INTO public.signals VALUES (1798888535.8636544, '92f3d977e903', '2e0104aa3a v4jb8tyvj2 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888535.9241784, '92f3d977e903', '2e0104aa3a v4jb8tyvj2 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888535.9284394, '92f3d977e903', '2e0104aa3a v4jb8tyvj2 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888535.9321353, '92f3d977e903', '2e0104aa3a v4jb8tyvj2 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888535.9357834, '92f3d977e903', '2e0104aa3a v4jb8tyvj2 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888535.9507554, '92f3d977e903', '50q3xz54kj v4jb8tyvj2 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798888535.9588757, '92f3d977e903', '2e0104aa3a vhz61sm12s');
INSERT INTO public.signals VALUES (1798888535.962517, '92f3d977e903', '2e0104aa3a h0hph97r84');
INSERT INTO public.signals VALUES (1798888535.9702094, '92f3d977e903', '2e0104aa3a h0hph97r84 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888535.9740782, '92f3d977e903', '2e0104aa3a 26njffrygb');
INSERT INTO public.signals VALUES (1798888535.9778895, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a 26njffrygb');
INSERT INTO public.signals VALUES (1798888536.0409694, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a 26njffrygb');
INSERT INTO public.signals VALUES (1798888536.0454712, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a 26njffrygb');
INSERT INTO public.signals VALUES (1798888536.0581155, '92f3d977e903', 'a11r2fcv76 2e0104aa3a 26njffrygb e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.0644274, '92f3d977e903', 'dtwdwcvta1 2e0104aa3a e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.069006, '92f3d977e903', 'dtwdwcvta1');
INSERT INTO public.signals VALUES (1798888536.0724583, '92f3d977e903', '2e0104aa3a h0hph97r84 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.0758204, '92f3d977e903', '2e0104aa3a h0hph97r84 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.0792656, '92f3d977e903', '2e0104aa3a v2ge9ckgkk');
INSERT INTO public.signals VALUES (1798888536.083377, '92f3d977e903', '2e0104aa3a v2ge9ckgkk e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.087213, '92f3d977e903', '2e0104aa3a v2ge9ckgkk e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.090677, '92f3d977e903', 'ncmyc5grmx 2e0104aa3a');
INSERT INTO public.signals VALUES (1798888536.0943696, '92f3d977e903', 'ncmyc5grmx 2e0104aa3a e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.0988843, '92f3d977e903', 'ncmyc5grmx 2e0104aa3a e9a8c6c1c6 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.1032777, '92f3d977e903', 'ncmyc5grmx 2e0104aa3a e9a8c6c1c6 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.107522, '92f3d977e903', 'ncmyc5grmx 2e0104aa3a e9a8c6c1c6 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.113092, '92f3d977e903', '2e0104aa3a eb3s65ytcb');
INSERT INTO public.signals VALUES (1798888536.1167235, '92f3d977e903', '2e0104aa3a eb3s65ytcb');
INSERT INTO public.signals VALUES (1798888536.1201031, '92f3d977e903', '2e0104aa3a v5try4xnh9');
INSERT INTO public.signals VALUES (1798888536.1234403, '92f3d977e903', '2e0104aa3a v5try4xnh9');
INSERT INTO public.signals VALUES (1798888536.1266124, '92f3d977e903', '2e0104aa3a 2hq5fgvatd');
INSERT INTO public.signals VALUES (1798888536.1303773, '92f3d977e903', '2e0104aa3a 2hq5fgvatd e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.1339633, '92f3d977e903', 'zkkazy1x8b 2e0104aa3a');
INSERT INTO public.signals VALUES (1798888536.1373394, '92f3d977e903', 'zkkazy1x8b 2e0104aa3a e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.1411521, '92f3d977e903', 'zkkazy1x8b 2e0104aa3a e9a8c6c1c6 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.1446402, '92f3d977e903', '2e0104aa3a kcded7gbz4');
INSERT INTO public.signals VALUES (1798888536.1480727, '92f3d977e903', '2e0104aa3a kcded7gbz4 e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.1520517, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a kcded7gbz4 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.206091, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a kcded7gbz4 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.2099152, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a kcded7gbz4 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.2134454, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a kcded7gbz4 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.2169087, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a kcded7gbz4 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.2202196, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a kcded7gbz4 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.2236772, '92f3d977e903', 'e9a8c6c1c6 2e0104aa3a kcded7gbz4 c7823302f7');
INSERT INTO public.signals VALUES (1798888536.2280626, '92f3d977e903', '2e0104aa3a zvh17e5pke');
INSERT INTO public.signals VALUES (1798888536.2319489, '92f3d977e903', '2e0104aa3a e9a8c6c1c6 zvh17e5pke');
INSERT INTO public.signals VALUES (1798888536.2360897, '92f3d977e903', '7a3a8s19yy 2e0104aa3a');
INSERT INTO public.signals VALUES (1798888536.2398703, '92f3d977e903', '7a3a8s19yy 2e0104aa3a e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.294971, '92f3d977e903', '7a3a8s19yy 2e0104aa3a e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.298526, '92f3d977e903', '7a3a8s19yy 2e0104aa3a e9a8c6c1c6');
INSERT INTO public.signals VALUES (1798888536.304197, '92f3d977e903', '7a3a8s19yy 6eq0srr2j1 e9a8c6c1c6 2e0104aa3a');
INSERT INTO public.signals VALUES (1798888536.3489552, '92f3d977e903', 'eh8k8s77gc 80122d624c');
INSERT INTO public.signals VALUES (1798888536.3544939, '92f3d977e903', '4a7c0fcd9d eh8k8s77gc 80122d624c');
INSERT INTO public.signals VALUES (1798888536.3616483, '92f3d977e903', 'zmywg8hq0j 80122d624c');
INSERT INTO public.signals VALUES (1798888536.365755, '92f3d977e903', '0bm01ewt7t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.371406, '92f3d977e903', '4a7c0fcd9d 0bm01ewt7t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.3757408, '92f3d977e903', '4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.380146, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.3876002, '92f3d977e903', 'xfhzaw9jtd 80122d624c');
INSERT INTO public.signals VALUES (1798888536.423878, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk veqxqtgakk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.4384553, '92f3d977e903', 'mycdd1md63 80122d624c');
INSERT INTO public.signals VALUES (1798888536.4472854, '92f3d977e903', '4a7c0fcd9d mycdd1md63 80122d624c');
INSERT INTO public.signals VALUES (1798888536.4560387, '92f3d977e903', '80122d624c n7hb2mep4k');
INSERT INTO public.signals VALUES (1798888536.4613905, '92f3d977e903', '80122d624c 4a7c0fcd9d n7hb2mep4k');
INSERT INTO public.signals VALUES (1798888536.4655719, '92f3d977e903', '80122d624c jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.4699285, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.4771745, '92f3d977e903', 'ysdz8vvd1t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.4837804, '92f3d977e903', '4a7c0fcd9d ysdz8vvd1t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.490959, '92f3d977e903', 'd9wwngsjqd 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5001123, '92f3d977e903', '4a7c0fcd9d d9wwngsjqd 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5044668, '92f3d977e903', '3ryhgkvqt6 80122d624c');
INSERT INTO public.signals VALUES (1798888536.508715, '92f3d977e903', '4a7c0fcd9d 3ryhgkvqt6 80122d624c');
INSERT INTO public.signals VALUES (1798888536.513104, '92f3d977e903', '00564exswa 80122d624c');
INSERT INTO public.signals VALUES (1798888536.518317, '92f3d977e903', '4a7c0fcd9d eh8k8s77gc 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5409746, '92f3d977e903', '4a7c0fcd9d 0bm01ewt7t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5472574, '92f3d977e903', '4a7c0fcd9d 0bm01ewt7t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.55313, '92f3d977e903', '4a7c0fcd9d 0bm01ewt7t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5677817, '92f3d977e903', 'xfhzaw9jtd 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5741308, '92f3d977e903', 'xfhzaw9jtd 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5776505, '92f3d977e903', '4a7c0fcd9d mycdd1md63 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5825028, '92f3d977e903', '4a7c0fcd9d ysdz8vvd1t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.5871863, '92f3d977e903', '4a7c0fcd9d d9wwngsjqd 80122d624c');
INSERT INTO public.signals VALUES (1798888536.609939, '92f3d977e903', '80122d624c 4a7c0fcd9d n7hb2mep4k');
INSERT INTO public.signals VALUES (1798888536.6167529, '92f3d977e903', '80122d624c 4a7c0fcd9d n7hb2mep4k');
INSERT INTO public.signals VALUES (1798888536.636709, '92f3d977e903', '4a7c0fcd9d ysdz8vvd1t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.64293, '92f3d977e903', '4a7c0fcd9d ysdz8vvd1t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.6631098, '92f3d977e903', '4a7c0fcd9d d9wwngsjqd 80122d624c');
INSERT INTO public.signals VALUES (1798888536.669124, '92f3d977e903', '4a7c0fcd9d d9wwngsjqd 80122d624c');
INSERT INTO public.signals VALUES (1798888536.6840491, '92f3d977e903', '80122d624c 4a7c0fcd9d n7hb2mep4k');
INSERT INTO public.signals VALUES (1798888536.6977189, '92f3d977e903', '4a7c0fcd9d ysdz8vvd1t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7114887, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7179127, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7237315, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7297454, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.735423, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.741427, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7471564, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7529738, '92f3d977e903', '4a7c0fcd9d 4f9x7m328t 80122d624c');
INSERT INTO public.signals VALUES (1798888536.767209, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7737265, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7796896, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7854815, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7912765, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.7971044, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8028738, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8084533, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.81609, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8218153, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8275635, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8332267, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.838897, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8446012, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.850282, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.856008, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8619971, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8677166, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8734553, '92f3d977e903', '4a7c0fcd9d 8651s2w2hk 80122d624c');
INSERT INTO public.signals VALUES (1798888536.8882635, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.8946698, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9007487, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.907601, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9189546, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9256008, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9315953, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.937935, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.943998, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9510572, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9569888, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9631724, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9692972, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9755828, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.981498, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.9879076, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888536.994349, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.000347, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0066764, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0127962, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0190666, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0253236, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0312898, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0371263, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0429306, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0492275, '92f3d977e903', '80122d624c 4a7c0fcd9d jj7fn4e1bp');
INSERT INTO public.signals VALUES (1798888537.0634565, '92f3d977e903', '4a7c0fcd9d 3ryhgkvqt6 80122d624c');
INSERT INTO public.signals VALUES (1798888537.069397, '92f3d977e903', '4a7c0fcd9d 3ryhgkvqt6 80122d624c');
INSERT INTO public.signals VALUES (1798888537.0752964, '92f3d977e903', '4a7c0fcd9d 3ryhgkvqt6 80122d624c');
INSERT INTO public.signals VALUES (1798888537.0811033, '92f3d977e903', '4a7c0fcd9d 3ryhgkvqt6 80122d624c');
INSERT INTO public.signals VALUES (1798888537.0869684, '92f3d977e903', '4a7c0fcd9d 3ryhgkvqt6 80122d624c');
INSERT INTO public.signals VALUES (1798888537.092867, '92f3d977e903', '4a7c0fcd9d 3ryhgkvqt6 80122d624c');
INSERT INTO public.signals VALUES (1798888537.1148736, '92f3d977e903', '00564exswa 80122d624c');
INSERT INTO public.signals VALUES (1798888537.1224957, '92f3d977e903', '00564exswa 80122d624c');
INSERT INTO public.signals VALUES (1798888537.1286175, '92f3d977e903', '00564exswa 80122d624c');
INSERT INTO public.signals VALUES (1798888537.2116132, '92f3d977e903', '6c22a3ec06 6b83c6309f 60tvt4g3hw bqr4s4ym6y');
INSERT INTO public.signals VALUES (1798888537.221346, '92f3d977e903', '6c22a3ec06 6b83c6309f 60tvt4g3hw');
INSERT INTO public.signals VALUES (1798888537.2251554, '92f3d977e903', '6c22a3ec06 6b83c6309f 60tvt4g3hw');
INSERT INTO public.signals VALUES (1798888537.2424757, '92f3d977e903', '6c22a3ec06 6b83c6309f fd6jasv7jw d706f7a68b');
INSERT INTO public.signals VALUES (1798888537.2516205, '92f3d977e903', '6c22a3ec06 6b83c6309f fd6jasv7jw');
INSERT INTO public.signals VALUES (1798888537.2552917, '92f3d977e903', '6c22a3ec06 6b83c6309f fd6jasv7jw');
INSERT INTO public.signals VALUES (1798888537.2720509, '92f3d977e903', '6b83c6309f 6c22a3ec06 s7wzdtqvzy kmjjsw6cny');
INSERT INTO public.signals VALUES (1798888537.2810595, '92f3d977e903', '6b83c6309f 6c22a3ec06 s7wzdtqvzy');
INSERT INTO public.signals VALUES (1798888537.284627, '92f3d977e903', '6b83c6309f 6c22a3ec06 s7wzdtqvzy');
INSERT INTO public.signals VALUES (1798888537.3010156, '92f3d977e903', 'ff5054169d 6b83c6309f yfxx2tkxwp dykedeemew');
INSERT INTO public.signals VALUES (1798888537.3101883, '92f3d977e903', 'ff5054169d 6b83c6309f dykedeemew');
INSERT INTO public.signals VALUES (1798888537.3138793, '92f3d977e903', 'ff5054169d 6b83c6309f dykedeemew');
INSERT INTO public.signals VALUES (1798888537.3307195, '92f3d977e903', 'g1xefxc741 j919mrxadh 900ce2c412 6b83c6309f');
INSERT INTO public.signals VALUES (1798888537.339663, '92f3d977e903', 'g1xefxc741 900ce2c412 6b83c6309f');
INSERT INTO public.signals VALUES (1798888537.3432934, '92f3d977e903', 'g1xefxc741 900ce2c412 6b83c6309f');
INSERT INTO public.signals VALUES (1798888537.359406, '92f3d977e903', 'hr6mdhcj9d 6c22a3ec06 fnrgdszz13 ff5054169d');
INSERT INTO public.signals VALUES (1798888537.3685088, '92f3d977e903', 'hr6mdhcj9d 6c22a3ec06 ff5054169d');
INSERT INTO public.signals VALUES (1798888537.372276, '92f3d977e903', 'hr6mdhcj9d 6c22a3ec06 ff5054169d');
INSERT INTO public.signals VALUES (1798888537.408487, '92f3d977e903', 'cdzy5azza0 4c601dc59e 1qtv2jm5zt 9b4686c4d8');
INSERT INTO public.signals VALUES (1798888537.4157984, '92f3d977e903', 'cdzy5azza0 4c601dc59e 9b4686c4d8');
INSERT INTO public.signals VALUES (1798888537.4196122, '92f3d977e903', '6b83c6309f 3qdfv5bckv');
INSERT INTO public.signals VALUES (1798888537.422774, '92f3d977e903', 'zf390q7en0 6b83c6309f');
INSERT INTO public.signals VALUES (1798888537.4260714, '92f3d977e903', '6b83c6309f 31p2kr1ph5');
INSERT INTO public.signals VALUES (1798888537.4302378, '92f3d977e903', 'zf390q7en0 6c22a3ec06 6b83c6309f');
INSERT INTO public.signals VALUES (1798888537.4350226, '92f3d977e903', '6c22a3ec06 6b83c6309f 31p2kr1ph5');
INSERT INTO public.signals VALUES (1798888537.4387069, '92f3d977e903', '6c22a3ec06 6b83c6309f 31p2kr1ph5');
INSERT INTO public.signals VALUES (1798888537.4421184, '92f3d977e903', '6c22a3ec06 6b83c6309f 31p2kr1ph5');
INSERT INTO public.signals VALUES (1798888537.4462657, '92f3d977e903', 'zf390q7en0 6c22a3ec06 6b83c6309f');
INSERT INTO public.signals VALUES (1798888537.44991, '92f3d977e903', 'af7e2faef6 gtb3gss07m');
INSERT INTO public.signals VALUES (1798888537.4536614, '92f3d977e903', 'af7e2faef6 gtb3gss07m');
INSERT INTO public.signals VALUES (1798888537.5016553, '92f3d977e903', 'qqdzandpdt');
INSERT INTO public.signals VALUES (1798888537.5072846, '92f3d977e903', '6b83c6309f b22c6t0vdv');
INSERT INTO public.signals VALUES (1798888537.5120947, '92f3d977e903', '6b83c6309f b22c6t0vdv');
INSERT INTO public.signals VALUES (1798888537.5160599, '92f3d977e903', '6b83c6309f b22c6t0vdv');
INSERT INTO public.signals VALUES (1798888537.5274003, '92f3d977e903', 'qqdzandpdt');
INSERT INTO public.signals VALUES (1798888537.5383093, '92f3d977e903', 'qqdzandpdt');
INSERT INTO public.signals VALUES (1798888537.5425017, '92f3d977e903', '5zxk3e379t 0e9c85f745');
INSERT INTO public.signals VALUES (1798888537.5471911, '92f3d977e903', '5zxk3e379t 0e9c85f745');
INSERT INTO public.signals VALUES (1798888537.5518236, '92f3d977e903', '5rcbf25jzr 0e9c85f745');
INSERT INTO public.signals VALUES (1798888537.5559435, '92f3d977e903', '5rcbf25jzr 0e9c85f745');
INSERT INTO public.signals VALUES (1798888537.5644262, '92f3d977e903', 'qqdzandpdt');
INSERT INTO public.signals VALUES (1798888538.0872376, '92f3d977e903', '5rcbf25jzr 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.108303, '92f3d977e903', 'qqdzandpdt');
INSERT INTO public.signals VALUES (1798888538.1307876, '92f3d977e903', '0mar6wqve6');
INSERT INTO public.signals VALUES (1798888538.1350162, '92f3d977e903', '6b83c6309f bgycbvcmep');
INSERT INTO public.signals VALUES (1798888538.1396053, '92f3d977e903', '6b83c6309f bgycbvcmep');
INSERT INTO public.signals VALUES (1798888538.143708, '92f3d977e903', '6b83c6309f bgycbvcmep');
INSERT INTO public.signals VALUES (1798888538.1529477, '92f3d977e903', '0mar6wqve6');
INSERT INTO public.signals VALUES (1798888538.1624796, '92f3d977e903', '0mar6wqve6');
INSERT INTO public.signals VALUES (1798888538.16648, '92f3d977e903', 'e7vf2zfjv2 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.171137, '92f3d977e903', 'e7vf2zfjv2 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.1759088, '92f3d977e903', 'sm64vkrn3g 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.1800182, '92f3d977e903', 'sm64vkrn3g 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.1883597, '92f3d977e903', '0mar6wqve6');
INSERT INTO public.signals VALUES (1798888538.2070954, '92f3d977e903', '01p6ngnfh2');
INSERT INTO public.signals VALUES (1798888538.2111573, '92f3d977e903', '6b83c6309f qdpbkrks02');
INSERT INTO public.signals VALUES (1798888538.2155056, '92f3d977e903', '6b83c6309f qdpbkrks02');
INSERT INTO public.signals VALUES (1798888538.2195692, '92f3d977e903', '6b83c6309f qdpbkrks02');
INSERT INTO public.signals VALUES (1798888538.228226, '92f3d977e903', '01p6ngnfh2');
INSERT INTO public.signals VALUES (1798888538.236483, '92f3d977e903', '01p6ngnfh2');
INSERT INTO public.signals VALUES (1798888538.2404373, '92f3d977e903', 'yb6qee3ggv 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.2451138, '92f3d977e903', 'yb6qee3ggv 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.2497518, '92f3d977e903', 'kf6qajhghw 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.2539415, '92f3d977e903', 'kf6qajhghw 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.7716918, '92f3d977e903', 'kf6qajhghw 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.7926664, '92f3d977e903', '01p6ngnfh2');
INSERT INTO public.signals VALUES (1798888538.8171523, '92f3d977e903', 'w6jxbym4zy');
INSERT INTO public.signals VALUES (1798888538.8229246, '92f3d977e903', '6b83c6309f tgw9jg46dr');
INSERT INTO public.signals VALUES (1798888538.8287604, '92f3d977e903', '6b83c6309f tgw9jg46dr');
INSERT INTO public.signals VALUES (1798888538.8335905, '92f3d977e903', '6b83c6309f tgw9jg46dr');
INSERT INTO public.signals VALUES (1798888538.8442063, '92f3d977e903', 'w6jxbym4zy');
INSERT INTO public.signals VALUES (1798888538.8544092, '92f3d977e903', 'w6jxbym4zy');
INSERT INTO public.signals VALUES (1798888538.8602138, '92f3d977e903', '9ah1a8bq1q 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.8660889, '92f3d977e903', '9ah1a8bq1q 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.8710093, '92f3d977e903', '4n75865n78 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.8753586, '92f3d977e903', '4n75865n78 0e9c85f745');
INSERT INTO public.signals VALUES (1798888538.8901076, '92f3d977e903', '2027-01-15');
INSERT INTO public.signals VALUES (1798888538.8950756, '92f3d977e903', '6c22a3ec06 3ecw3jyjj8');
INSERT INTO public.signals VALUES (1798888538.8997896, '92f3d977e903', '6c22a3ec06 3ecw3jyjj8');
INSERT INTO public.signals VALUES (1798888538.911662, '92f3d977e903', '6e0990bb3b');
INSERT INTO public.signals VALUES (1798888538.9593668, '92f3d977e903', '4c601dc59e kgjyfrvggm ff5054169d 4z4ez4nxky');
INSERT INTO public.signals VALUES (1798888538.96976, '92f3d977e903', '4c601dc59e ff5054169d 4z4ez4nxky');
INSERT INTO public.signals VALUES (1798888538.9739156, '92f3d977e903', '4c601dc59e ff5054169d 4z4ez4nxky');
INSERT INTO public.signals VALUES (1798888538.9922872, '92f3d977e903', 'ff5054169d 6b83c6309f jtgwxzbaan jx97f3mh6z');
INSERT INTO public.signals VALUES (1798888539.0001254, '92f3d977e903', 'ff5054169d 6b83c6309f jtgwxzbaan');
INSERT INTO public.signals VALUES (1798888539.2074978, '92f3d977e903', '80122d624c 7qypttkqdh');
INSERT INTO public.signals VALUES (1798888539.2121353, '92f3d977e903', '4a7c0fcd9d 80122d624c 7qypttkqdh');
INSERT INTO public.signals VALUES (1798888539.2166195, '92f3d977e903', 'qfjf7pvnae 80122d624c');
INSERT INTO public.signals VALUES (1798888539.2214177, '92f3d977e903', '4a7c0fcd9d qfjf7pvnae 80122d624c');
INSERT INTO public.signals VALUES (1798888539.2260559, '92f3d977e903', '80122d624c vve4x3t1q6');
INSERT INTO public.signals VALUES (1798888539.2305274, '92f3d977e903', '80122d624c 4a7c0fcd9d vve4x3t1q6');
INSERT INTO public.signals VALUES (1798888539.2509036, '92f3d977e903', '4a7c0fcd9d 80122d624c 7qypttkqdh');
INSERT INTO public.signals VALUES (1798888539.2568746, '92f3d977e903', '4a7c0fcd9d 80122d624c 7qypttkqdh');
INSERT INTO public.signals VALUES (1798888539.2628417, '92f3d977e903', '4a7c0fcd9d 80122d624c 7qypttkqdh');
INSERT INTO public.signals VALUES (1798888539.2779765, '92f3d977e903', '4a7c0fcd9d qfjf7pvnae 80122d624c');
INSERT INTO public.signals VALUES (1798888539.291671, '92f3d977e903', '4a7c0fcd9d qfjf7pvnae 80122d624c');
INSERT INTO public.signals VALUES (1798888539.296447, '92f3d977e903', '80122d624c 4a7c0fcd9d vve4x3t1q6');
INSERT INTO public.signals VALUES (1798888539.3321567, '92f3d977e903', 'a9r5gk22mv 597a4c48a6 07f6672903');
INSERT INTO public.signals VALUES (1798888539.3373923, '92f3d977e903', 'a9r5gk22mv 597a4c48a6 07f6672903');
INSERT INTO public.signals VALUES (1798888539.3415432, '92f3d977e903', 'a9r5gk22mv 597a4c48a6 07f6672903');
INSERT INTO public.signals VALUES (1798888539.3457618, '92f3d977e903', '597a4c48a6 a9r5gk22mv 07f6672903 6mvr5gnx5w');
INSERT INTO public.signals VALUES (1798888539.3525438, '92f3d977e903', '597a4c48a6 a9r5gk22mv 07f6672903 6mvr5gnx5w');
INSERT INTO public.signals VALUES (1798888539.3607163, '92f3d977e903', '597a4c48a6 1w2fh6mry1 62297a3857');
INSERT INTO public.signals VALUES (1798888539.3655915, '92f3d977e903', '597a4c48a6 1w2fh6mry1 62297a3857');
INSERT INTO public.signals VALUES (1798888539.3728247, '92f3d977e903', 'a0w937hg0d 62297a3857 597a4c48a6');
INSERT INTO public.signals VALUES (1798888539.3799086, '92f3d977e903', '8c200aev2s 62297a3857 07f6672903');
INSERT INTO public.signals VALUES (1798888539.3847687, '92f3d977e903', '8c200aev2s 62297a3857 07f6672903');
INSERT INTO public.signals VALUES (1798888539.3920188, '92f3d977e903', '597a4c48a6 a531v1ev2t 07f6672903');
INSERT INTO public.signals VALUES (1798888539.3961778, '92f3d977e903', '597a4c48a6 a531v1ev2t 07f6672903');
INSERT INTO public.signals VALUES (1798888539.423948, '92f3d977e903', '597a4c48a6 1w2fh6mry1 62297a3857');
INSERT INTO public.signals VALUES (1798888539.6479273, '92f3d977e903', 'w6jxbym4zy');
INSERT INTO public.signals VALUES (1798888539.8860934, '92f3d977e903', '2027-01-15');
INSERT INTO public.signals VALUES (1798888540.7618628, '92f3d977e903', '5mnnbksx69 fee7d3a484');
INSERT INTO public.signals VALUES (1798888540.765964, '92f3d977e903', '6kt64v09nf bad57cdbc6');
INSERT INTO public.signals VALUES (1798888540.7696433, '92f3d977e903', 'cr8vvwebeq e13bc50dac');
INSERT INTO public.signals VALUES (1798888540.7857268, '92f3d977e903', '7jsby625z3');
INSERT INTO public.signals VALUES (1798888540.796922, '92f3d977e903', '7jsby625z3');
INSERT INTO public.signals VALUES (1798888541.9600368, '0648f3450ad3', 'v5m35639k6 5774c2613a 7hne7e4h5y e13bc50dac');
INSERT INTO public.signals VALUES (1798888541.981885, '0648f3450ad3', '5774c2613a 7hne7e4h5y e13bc50dac');
INSERT INTO public.signals VALUES (1798888541.9918177, '0648f3450ad3', '5774c2613a 7hne7e4h5y e13bc50dac');
INSERT INTO public.signals VALUES (1798888542.0248077, '0648f3450ad3', 'dvw8tdczmk e13bc50dac');
INSERT INTO public.signals VALUES (1798888542.0297241, '0648f3450ad3', 'dvw8tdczmk e13bc50dac');
INSERT INTO public.signals VALUES (1798888542.0339286, '0648f3450ad3', 'dvw8tdczmk e13bc50dac');


--
-- Data for Name: statistiques; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.statistiques VALUES ('1k52x65qjg2sce4jq3yfktcrgpn', 'mastermind', 'classique', 4, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qjg4vc0329z248jkqqqj', 'mastermind', 'classique', 2, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52x65qjg65314hvvtfbd8q931', 'mastermind', 'classique', 1, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52x65qjg8fvda4tgqetbgt120', 'mastermind', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhx4dyh4m4asqdsgqbgq', 'encheres', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhx4dyh4m4asqdsgqbgq', 'puissance4', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhx6bv0ybd0wfdwq65ac', 'puissance4', 'classique', 1, 0, 0);
INSERT INTO public.statistiques VALUES ('1k52x65qhx4dyh4m4asqdsgqbgq', 'whist', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhx6bv0ybd0wfdwq65ac', 'whist', 'classique', 1, 0, 0);
INSERT INTO public.statistiques VALUES ('1k52x65qhx4dyh4m4asqdsgqbgq', 'espion', 'classique', 1, 0, 0);
INSERT INTO public.statistiques VALUES ('1k52x65qhx6bv0ybd0wfdwq65ac', 'espion', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhx4dyh4m4asqdsgqbgq', 'allumettes', 'classique', 1, 0, 0);
INSERT INTO public.statistiques VALUES ('1k52x65qhx6bv0ybd0wfdwq65ac', 'allumettes', 'classique', 0, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhx6bv0ybd0wfdwq65ac', 'encheres', 'classique', 0, 0, 2);
INSERT INTO public.statistiques VALUES ('1k52x65qhx4dyh4m4asqdsgqbgq', 'chasse', 'classique', 1, 0, 1);
INSERT INTO public.statistiques VALUES ('1k52x65qhx6bv0ybd0wfdwq65ac', 'chasse', 'classique', 0, 0, 1);


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 28, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 39, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjqfxzmv0xqqdzandpdt', 27, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 28, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 39, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjsxsn2m9n0mar6wqve6', 27, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjvwzpx7c701p6ngnfh2', 28, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjvwzpx7c701p6ngnfh2', 27, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjxxdnwtqew6jxbym4zy', 28, 1);
INSERT INTO public.tallies VALUES ('cotes:mastermind:classique', -1600, 1);
INSERT INTO public.tallies VALUES ('1k52x65qjxxdnwtqew6jxbym4zy', 27, 1);
INSERT INTO public.tallies VALUES ('2027-01-15', 27, 1);
INSERT INTO public.tallies VALUES ('1k52x7zx647k2dg617jsby625z3', 13, 2);


--
-- Data for Name: to_archive; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.to_archive VALUES (1800000661.001564, '1k52x7zx5addja7fn4z4ez4nxky');
INSERT INTO public.to_archive VALUES (1800000661.0016327, '1k52x7zx5bnh4xkrr7qypttkqdh');
INSERT INTO public.to_archive VALUES (1800000661.001648, '1k52x7zx5bw6j9c66qfjf7pvnae');
INSERT INTO public.to_archive VALUES (1800000661.0016518, '1k52x7zx5c4dgrv7pvve4x3t1q6');
INSERT INTO public.to_archive VALUES (1800000661.001669, '1k52x7zx5dw2nqryqa9r5gk22mv');
INSERT INTO public.to_archive VALUES (1800000691.0024319, '1k52x8wgq1j28gs9a7hne7e4h5y');
INSERT INTO public.to_archive VALUES (1800000691.0024452, '1k52x8wgq26z5a1j6dvw8tdczmk');


--
-- Data for Name: to_unlist; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.to_unlist VALUES ('allumettes', '1k52x7zx63zc9b6e06kt64v09nf', 'a53443f4baf36caddafb00bad57cdbc6');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES ('aa3ba62ce9e8f94854fc2280122d624c', 0, '1k52x65qhx4dyh4m4asqdsgqbgq', NULL, NULL, 'aa3ba62ce9e8f94854fc2280122d624c');
INSERT INTO public.tokens VALUES ('80f90e9a96708072aa09814a7c0fcd9d', 0, '1k52x65qhx6bv0ybd0wfdwq65ac', NULL, NULL, '80f90e9a96708072aa09814a7c0fcd9d');
INSERT INTO public.tokens VALUES ('e3ea7aa554d76bdf7ebfde6c22a3ec06', 0, '1k52x65qjg4vc0329z248jkqqqj', NULL, NULL, 'e3ea7aa554d76bdf7ebfde6c22a3ec06');
INSERT INTO public.tokens VALUES ('9bb3fb649e3151ee7fb40dff5054169d', 0, '1k52x65qjg65314hvvtfbd8q931', NULL, NULL, '9bb3fb649e3151ee7fb40dff5054169d');
INSERT INTO public.tokens VALUES ('bcb9eafecc7fad07188abc4c601dc59e', 0, '1k52x65qjg8fvda4tgqetbgt120', NULL, NULL, 'bcb9eafecc7fad07188abc4c601dc59e');
INSERT INTO public.tokens VALUES ('66d758ec8ff4c536dd2876af7e2faef6', 0, '1k52x65qjgan8gkvsv029jyhpe4', NULL, NULL, '66d758ec8ff4c536dd2876af7e2faef6');
INSERT INTO public.tokens VALUES ('4a0ce0c6af27fd6d548c399b4686c4d8', 0, '1k52x65qjgcc35k9qc6mf8gv8x8', NULL, NULL, '4a0ce0c6af27fd6d548c399b4686c4d8');
INSERT INTO public.tokens VALUES ('2b723c991e2a6d26da09486b83c6309f', 0, '1k52x65qjg2sce4jq3yfktcrgpn', NULL, '63871b23ed818bce5c6bde8b58ea8cba', '2b723c991e2a6d26da09486b83c6309f');
INSERT INTO public.tokens VALUES ('63871b23ed818bce5c6bde8b58ea8cba', 1, '1k52x65qjg2sce4jq3yfktcrgpn', '1e93fabb6e0fa1b624dfb318e423ff6fedd8803cff9cc926ecef0a888dbf12b149cb302ab28bd2080a523037673bc83445', NULL, '2b723c991e2a6d26da09486b83c6309f');
INSERT INTO public.tokens VALUES ('3d65c75cb4b071d0edcd59597a4c48a6', 0, '1k52x7zx5dp3hea5m93ax09gwnv', NULL, NULL, '3d65c75cb4b071d0edcd59597a4c48a6');
INSERT INTO public.tokens VALUES ('56a04fef80a40326c9c46962297a3857', 0, '1k52x7zx5dr16cxfpwqraxsbgqn', NULL, NULL, '56a04fef80a40326c9c46962297a3857');
INSERT INTO public.tokens VALUES ('3c0fa7905173ed0c3e983807f6672903', 0, '1k52x7zx5dt2m2f86tch5dj37e7', NULL, NULL, '3c0fa7905173ed0c3e983807f6672903');
INSERT INTO public.tokens VALUES ('88e544848b4796ce242ffc0c384f18d6', 0, '1k52x7zx5dp3hea5m93ax09gwnv', NULL, NULL, '3d65c75cb4b071d0edcd59597a4c48a6');
INSERT INTO public.tokens VALUES ('609c3e6ee780445ab0c321e13bc50dac', 0, '1k52x7zx63jem3vpk2bctebf9v1', NULL, NULL, '609c3e6ee780445ab0c321e13bc50dac');
INSERT INTO public.tokens VALUES ('1dc43595825a21c579bfd35774c2613a', 0, '1k52x7zx63p43s8nf239w3e802p', NULL, NULL, '1dc43595825a21c579bfd35774c2613a');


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
-- Name: mentions mentions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mentions
    ADD CONSTRAINT mentions_pkey PRIMARY KEY (partie_id, owner, numero);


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
    ADD CONSTRAINT rencontres_pkey PRIMARY KEY (partie_id);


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
-- Name: shapes shapes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shapes
    ADD CONSTRAINT shapes_pkey PRIMARY KEY (jeu, shape);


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
    ADD CONSTRAINT to_unlist_pkey PRIMARY KEY (jeu, partie_id, identity);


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
-- Name: ix_mentions_deleted; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_mentions_deleted ON public.mentions USING btree (deleted_at) WHERE (deleted_at IS NOT NULL);


--
-- Name: ix_mentions_owner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_mentions_owner ON public.mentions USING btree (owner);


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
-- Name: ix_parties_shape; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_parties_shape ON public.parties USING btree (jeu, shape, id) WHERE (shape IS NOT NULL);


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
-- Name: ix_receipts_profil; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_receipts_profil ON public.receipts USING btree (profil) WHERE (profil IS NOT NULL);


--
-- Name: ix_receipts_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_receipts_subject ON public.receipts USING btree (subject) WHERE (subject IS NOT NULL);


--
-- Name: ix_rencontres_profils; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_rencontres_profils ON public.rencontres USING btree (profils, jour);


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

\unrestrict ba9qsolWOReSIunUkihBMcgSjsvRwZkqTBIs6OMOnkXlCBjGI4sbIvdq6TFnf8v

