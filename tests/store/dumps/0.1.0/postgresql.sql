--
-- PostgreSQL database dump
--

\restrict BJH8n9EJ8jcMHWzyDyX5WyMhqxk4Hy9WqV05V5tyEuNpws8lUOxDVB2WX0AKgVJ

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
-- Name: evenements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.evenements (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    numero integer NOT NULL,
    date double precision NOT NULL,
    contenu text NOT NULL
);


--
-- Name: participants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.participants (
    partie_id character varying NOT NULL COLLATE pg_catalog."C",
    token_hash character varying NOT NULL COLLATE pg_catalog."C",
    jeu character varying NOT NULL COLLATE pg_catalog."C",
    statut character varying NOT NULL COLLATE pg_catalog."C"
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
    snapshot text NOT NULL
)
WITH (fillfactor='50');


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
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0001');


--
-- Data for Name: evenements; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.evenements VALUES ('1k52wm9h0029r14rjw3b67xaz4v', 1, 1800000000.0000038, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0068a4efqm2ay2tzqeb', 1, 1800000000.0000076, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0068a4efqm2ay2tzqeb', 4, 1800000000.0000114, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 1, 1800000000.0000153, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 4, 1800000000.000019, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 7, 1800000000.0000324, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["JAUNE","BLANC","ROUGE","VERT"],"indicateurs":["BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 10, 1800000000.0000362, '[{"type":"nouveau_code","siege":2,"tour":1,"jetons":["NOIR","JAUNE","BLANC","VERT"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":1},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 13, 1800000000.00004, '[{"type":"nouveau_code","siege":1,"tour":2,"jetons":["JAUNE","BLEU","VERT","NOIR"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":3},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 15, 1800000000.0000439, '[{"type":"nouveau_code","siege":2,"tour":2,"jetons":["VERT","BLEU","BLANC","ROUGE"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":1},{"type":"partie_terminee","resultat":{"issue":"defaite","motif":"tours_max","gagnants":[],"perdants":[1,2]}}]');
INSERT INTO public.evenements VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 16, 1800000000.0000477, '[{"type":"revanche","id":"1k52wm9h0znk36qt5gfhew6cjej"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0znk36qt5gfhew6cjej', 1, 1800000000.0000477, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01j77jcvv4xxrv2nhjz', 1, 1800000000.0000515, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01psffhk2qt4tqxbm8m', 1, 1800000000.0000553, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01psffhk2qt4tqxbm8m', 3, 1800000000.0000591, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01x222z8e5pcar4ehw8', 1, 1800000000.000063, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01x222z8e5pcar4ehw8', 3, 1800000000.0000668, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01x222z8e5pcar4ehw8', 4, 1800000000.00008, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01x222z8e5pcar4ehw8', 8, 1800000000.000084, '[{"type":"pli","tour":1,"tapis":[["3C"],["JS"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]},{"type":"pli","tour":2,"tapis":[["QS"],["10C"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[26,26]},{"type":"pli","tour":3,"tapis":[["2D"],["KC"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]},{"type":"partie_terminee","resultat":{"issue":"egalite","motif":"tours_max","gagnants":[1,2],"perdants":[]}}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01x222z8e5pcar4ehw8', 9, 1800000000.0000877, '[{"type":"revanche","id":"1k52wm9h11566d6158wvxbxr050"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h11566d6158wvxbxr050', 1, 1800000000.0000877, '[{"type":"ajouter_joueur","siege":1,"nom":"Zoé","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0068a4efqm2ay2tzqeb', 7, 1800000000.0000916, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":3},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h0068a4efqm2ay2tzqeb', 8, 1800000000.0000954, '[{"type":"nouveau_jeton","siege":2,"couleur":"ROUGE"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01psffhk2qt4tqxbm8m', 4, 1800000000.0000992, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h01psffhk2qt4tqxbm8m', 5, 1800000000.000103, '[{"type":"pli","tour":1,"tapis":[["9D"],["8D"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}]');
INSERT INTO public.evenements VALUES ('1k52wm9h039yvjsk9g07ty60gp3', 1, 1800000000.0001068, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h039yvjsk9g07ty60gp3', 3, 1800000000.0001106, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h039yvjsk9g07ty60gp3', 4, 1800000000.0001144, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', 1, 1800000000.0001183, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', 2, 1800000000.000122, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', 5, 1800000000.000126, '[{"type":"ajouter_joueur","siege":3,"nom":"Carol","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', 8, 1800000000.0001316, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', 10, 1800000000.0001354, '[{"type":"abandon","siege":2,"motif":"abandon"},{"type":"nouveau_tour","siege":3,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04d6tkkqv33nx3t18b7', 4, 1800000000.000143, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"knuth","bot":"knuth"},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04d6tkkqv33nx3t18b7', 10, 1800000000.0001469, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1},{"type":"nouveau_code","siege":2,"tour":1,"jetons":["ROUGE","ROUGE","VERT","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04njb35eknnvgnnt69w', 3, 1800000000.0001507, '[{"type":"ajouter_joueur","siege":1,"nom":"Alice","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"auto","bot":"auto"},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04njb35eknnvgnnt69w', 4, 1800000000.0001545, '[{"type":"pli","tour":1,"tapis":[["8H"],["5C"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04wx3fc2xxek68vrdfv', 1, 1800000000.0001583, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h04wx3fc2xxek68vrdfv', 2, 1800000000.0001621, '[{"type":"ajouter_joueur","siege":2,"nom":"Lou‍","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h054vqqs2ewkkg0b8kmj', 1, 1800000000.000166, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h054vqqs2ewkkg0b8kmj', 2, 1800000000.0001698, '[{"type":"ajouter_joueur","siege":2,"nom":"Lou‍","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h054vqqs2ewkkg0b8kmj', 5, 1800000000.0001736, '[{"type":"ajouter_joueur","siege":3,"nom":"ㅤ","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 1, 1800000000.0001774, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 2, 1800000000.0001812, '[{"type":"ajouter_joueur","siege":2,"nom":"Lou‍","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 5, 1800000000.000185, '[{"type":"ajouter_joueur","siege":3,"nom":"ㅤ","bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 8, 1800000000.0001984, '[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["JAUNE","BLANC","ROUGE","VERT"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 11, 1800000000.0002022, '[{"type":"nouveau_code","siege":2,"tour":1,"jetons":["NOIR","JAUNE","BLANC","VERT"],"indicateurs":["BONNE_PLACE"],"bonne_place":1,"bonne_couleur":0},{"type":"passer_main","siege":3},{"type":"nouveau_tour","siege":3,"tour":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 14, 1800000000.000206, '[{"type":"nouveau_code","siege":3,"tour":1,"jetons":["JAUNE","BLEU","VERT","NOIR"],"indicateurs":["BONNE_PLACE","BONNE_PLACE"],"bonne_place":2,"bonne_couleur":0},{"type":"passer_main","siege":1},{"type":"nouveau_tour","siege":1,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 17, 1800000000.0002098, '[{"type":"nouveau_code","siege":1,"tour":2,"jetons":["VERT","BLEU","BLANC","ROUGE"],"indicateurs":["BONNE_PLACE","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":1,"bonne_couleur":2},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 20, 1800000000.0002136, '[{"type":"nouveau_code","siege":2,"tour":2,"jetons":["NOIR","BLEU","VERT","JAUNE"],"indicateurs":["BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,"bonne_couleur":2},{"type":"passer_main","siege":3},{"type":"nouveau_tour","siege":3,"tour":2}]');
INSERT INTO public.evenements VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 22, 1800000000.0002174, '[{"type":"nouveau_code","siege":3,"tour":2,"jetons":["ROUGE","BLANC","BLEU","VERT"],"indicateurs":[],"bonne_place":0,"bonne_couleur":0},{"type":"partie_terminee","resultat":{"issue":"defaite","motif":"tours_max","gagnants":[],"perdants":[1,2,3]}}]');
INSERT INTO public.evenements VALUES ('1k52wm9h06vs7dxs9snm2wvjy89', 1, 1800000000.0002213, '[{"type":"ajouter_joueur","siege":1,"nom":"ㅤ","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h06vs7dxs9snm2wvjy89', 3, 1800000000.000225, '[{"type":"ajouter_joueur","siege":2,"nom":"Bob","bot":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h073xrwyvwtnphz7s30b', 1, 1800000000.000229, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');
INSERT INTO public.evenements VALUES ('1k52wm9h073xrwyvwtnphz7s30b', 3, 1800000000.0002327, '[{"type":"ajouter_joueur","siege":2,"nom":"Lou‍","bot":null},{"type":"debut_partie"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h073xrwyvwtnphz7s30b', 4, 1800000000.000246, '[{"type":"joueur_pret","siege":1}]');
INSERT INTO public.evenements VALUES ('1k52wm9h073xrwyvwtnphz7s30b', 8, 1800000000.0002499, '[{"type":"pli","tour":1,"tapis":[["5D"],["8S"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]},{"type":"pli","tour":2,"tapis":[["8D",null,"9D"],["8H",null,"3C"]],"batailles":1,"gagnant":1,"melange":[],"cartes_restantes":[28,24]},{"type":"pli","tour":3,"tapis":[["7H"],["5H"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[29,23]},{"type":"partie_terminee","resultat":{"issue":"egalite","motif":"tours_max","gagnants":[1,2],"perdants":[]}}]');
INSERT INTO public.evenements VALUES ('1k52wm9h073xrwyvwtnphz7s30b', 9, 1800000000.0002537, '[{"type":"revanche","id":"1k52wm9h16b7svqgf825t7rd92t"}]');
INSERT INTO public.evenements VALUES ('1k52wm9h16b7svqgf825t7rd92t', 1, 1800000000.0002537, '[{"type":"ajouter_joueur","siege":1,"nom":"Lou","bot":null}]');


--
-- Data for Name: participants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.participants VALUES ('1k52wm9h0029r14rjw3b67xaz4v', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente');
INSERT INTO public.participants VALUES ('1k52wm9h0068a4efqm2ay2tzqeb', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h0068a4efqm2ay2tzqeb', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h0znk36qt5gfhew6cjej', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente');
INSERT INTO public.participants VALUES ('1k52wm9h01j77jcvv4xxrv2nhjz', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente');
INSERT INTO public.participants VALUES ('1k52wm9h01psffhk2qt4tqxbm8m', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h01psffhk2qt4tqxbm8m', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h01x222z8e5pcar4ehw8', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h01x222z8e5pcar4ehw8', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h11566d6158wvxbxr050', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente');
INSERT INTO public.participants VALUES ('1k52wm9h039yvjsk9g07ty60gp3', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h039yvjsk9g07ty60gp3', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h04d6tkkqv33nx3t18b7', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h04njb35eknnvgnnt69w', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h04wx3fc2xxek68vrdfv', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_attente');
INSERT INTO public.participants VALUES ('1k52wm9h04wx3fc2xxek68vrdfv', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_attente');
INSERT INTO public.participants VALUES ('1k52wm9h054vqqs2ewkkg0b8kmj', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h054vqqs2ewkkg0b8kmj', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h054vqqs2ewkkg0b8kmj', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 'e6c9296b16ad10445a32a42e0104aa3a', 'mastermind', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', '0a25ba4d63cf94d4846b51c7823302f7', 'mastermind', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'mastermind', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h06vs7dxs9snm2wvjy89', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h06vs7dxs9snm2wvjy89', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'en_cours');
INSERT INTO public.participants VALUES ('1k52wm9h073xrwyvwtnphz7s30b', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h073xrwyvwtnphz7s30b', 'f8c7eb02cf29f3f3b6cface9a8c6c1c6', 'bataille', 'terminee');
INSERT INTO public.participants VALUES ('1k52wm9h16b7svqgf825t7rd92t', 'e6c9296b16ad10445a32a42e0104aa3a', 'bataille', 'en_attente');


--
-- Data for Name: parties; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.parties VALUES ('1k52wm9h0029r14rjw3b67xaz4v', 'mastermind', 'en_attente', true, 1, 0, NULL, 1800000000.0000038, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000002,"publique":true,"entrainement":false,"delai":null,"reservee":false,"version":1,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"20a71abb9fa1106376054b5861cd12a9ea5fc7b69d8abef0c05cacd48e719a15","statut":"en_attente","sieges":[[1,"Alice",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}');
INSERT INTO public.parties VALUES ('1k52wm9h0068a4efqm2ay2tzqeb', 'mastermind', 'en_cours', true, 8, 1, 1800003600, 1800000000.0000954, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000057,"publique":true,"entrainement":false,"delai":3600,"reservee":false,"version":8,"echeance":1800003600.0,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"9d30bc0da74453d1f274637dabd3abaa541bc6402438d9711959a8d8deb4564f","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":1,"plateaux":["5211 1122:03","5536"],"brouillon":"1"}}}');
INSERT INTO public.parties VALUES ('1k52wm9h00dpxnapqfv6sdyhxr4', 'mastermind', 'terminee', true, 16, 2, NULL, 1800000000.0000477, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false}],"resultat":{"issue":"defaite","motif":"tours_max","gagnants":[],"perdants":[1,2]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000134,"publique":true,"entrainement":false,"delai":null,"reservee":false,"version":16,"echeance":null,"revanche":"1k52wm9h0znk36qt5gfhew6cjej","token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"bb4970a9f3450667138348ab5b0cb7c09013f0d374e6e24c3fec44c10466436b","statut":"terminee","sieges":[[1,"Zoé",null,false,null],[2,"Bob",null,false,null]],"fin":["tours_max",[]],"state":{"secrets":[],"tour":2,"courant":1,"plateaux":["5453 4612:01 4325:03","3664 5462:11 2361:11"],"brouillon":""}}}');
INSERT INTO public.parties VALUES ('1k52wm9h0znk36qt5gfhew6cjej', 'mastermind', 'en_attente', false, 1, 0, NULL, 1800000000.0000477, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000477,"publique":false,"entrainement":false,"delai":null,"reservee":true,"version":1,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"e38dfada9be273dedbc9edc53b152c8efeb97b132b05b941088ea3f5f477923f","statut":"en_attente","sieges":[[1,"Zoé",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}');
INSERT INTO public.parties VALUES ('1k52wm9h01j77jcvv4xxrv2nhjz', 'bataille', 'en_attente', true, 1, 0, NULL, 1800000000.0000515, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000496,"publique":true,"entrainement":false,"delai":null,"reservee":false,"version":1,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"4afbb1fc77c18d8d6aa14d651f8a0d1ade8c48f4d352b88bce64203064aded78","statut":"en_attente","sieges":[[1,"Alice",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}');
INSERT INTO public.parties VALUES ('1k52wm9h01psffhk2qt4tqxbm8m', 'bataille', 'en_cours', true, 5, 2, 1800003600, 1800000000.000103, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":3600,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000534,"publique":true,"entrainement":false,"delai":3600,"reservee":false,"version":5,"echeance":1800003600.0,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"e3c1a1db3a58ed1e4b5de49a5cb803b83c071a2b20f5bab3f1764ff860a334a3","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["2S 3C 3S 5H 3D KS 9C 9H KH JC JS 2C 2D 10D 6D JH 4D 9S QD 6C 6H 3H KC 8S 8C 9D 8D",""],["QC 6S 5C 10H AC 8H 7C 7D QH AH AD 7H QS 4C 5S 10S 4S AS JD 4H 2H 10C 7S 5D KD",""]],"prets":[0,0],"repere":[1,"23353d99dbb22a6b49c663d8898/c65ae877cee7c45a4eb42a75d"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["9D"],["8D"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}}}}');
INSERT INTO public.parties VALUES ('1k52wm9h01x222z8e5pcar4ehw8', 'bataille', 'terminee', true, 9, 3, NULL, 1800000000.0000877, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false}],"resultat":{"issue":"egalite","motif":"tours_max","gagnants":[1,2],"perdants":[]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000061,"publique":true,"entrainement":false,"delai":null,"reservee":false,"version":9,"echeance":null,"revanche":"1k52wm9h11566d6158wvxbxr050","token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"a428d8c29f6afff62c73e2a29167cf6753aff76cb14229fab873a2161bc75408","statut":"terminee","sieges":[[1,"Zoé",null,false,null],[2,"Bob",null,false,null]],"fin":["tours_max",[1,2]],"state":{"donne":[],"mains":[["8H KS 7C 10H QD 7H 8S AC AS 5H 10D 9D 3H 4D 6S JD 2H 4H 2C 5D 4C 6C 6H QS 10C",""],["2S 5C JH 8C QH 10S 9C 3S KD 3D 9H AD 7S JC 6D 8D AH 5S 9S 7D QC 4S KH JS 3C KC 2D",""]],"prets":[297,297],"repere":[2,"28d7ac78ee5a9346b2425466ca/d25b8ca93d39e7b68e597c4db3"],"periode":null,"dernier_pli":{"tour":3,"tapis":[["2D"],["KC"]],"batailles":0,"gagnant":2,"melange":[],"cartes_restantes":[25,27]}}}}');
INSERT INTO public.parties VALUES ('1k52wm9h11566d6158wvxbxr050', 'bataille', 'en_attente', false, 1, 0, NULL, 1800000000.0000877, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Zoé","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0000877,"publique":false,"entrainement":false,"delai":null,"reservee":true,"version":1,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"3527efdb546e72ddd184d790c88d1334be2680594ead11710f8827a99850aeeb","statut":"en_attente","sieges":[[1,"Zoé",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}');
INSERT INTO public.parties VALUES ('1k52wm9h039yvjsk9g07ty60gp3', 'bataille', 'en_cours', false, 4, 1, NULL, 1800000000.0001144, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000105,"publique":false,"entrainement":false,"delai":null,"reservee":false,"version":4,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"bf23f2704a038cfbc879130b73e69828f921dec3d97ada24177f16c07736c4b4","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["AH QD QC 4D 9S 10H AC JH 6S KC 7D 2H 8D QH 5C KD 7S 8H 3C AS 4H 9C 10D 7C 3H KH",""],["2D 5D 9D 2C KS 8C JS 6D 5H JD QS 6C 10S 7H 3D 5S 10C JC AD 6H 8S 4S 2S 4C 3S 9H",""]],"prets":[1,0],"repere":[0,"ecc49aeb6d728c5d783e49a73d/2592d8b65bc6a735abe6842439"],"periode":null,"dernier_pli":null}}}');
INSERT INTO public.parties VALUES ('1k52wm9h03mhytqvn4sc9hav7eg', 'mastermind', 'en_cours', false, 10, 1, NULL, 1800000000.0001354, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false},{"siege":2,"nom":"Bob","bot":null,"abandon":true},{"siege":3,"nom":"Carol","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001163,"publique":false,"entrainement":false,"delai":null,"reservee":false,"version":10,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"d85c59a4ab82ce0808b2aa64092ef6f4f0040be7591cb2792ae8fd68f8ca10cc","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"Bob",null,true,null],[3,"Carol",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":2,"plateaux":["5352 1122:10","5536","3352"],"brouillon":""}}}');
INSERT INTO public.parties VALUES ('1k52wm9h04d6tkkqv33nx3t18b7', 'mastermind', 'en_cours', false, 10, 2, NULL, 1800000000.0001469, '{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false},{"siege":2,"nom":"knuth","bot":"knuth","abandon":false}],"resultat":null,"entrainement":true,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001411,"publique":false,"entrainement":true,"delai":null,"reservee":false,"version":10,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"f74403e4484a04096567ef17e21ec725c6586f5b1c301d08a6af23316bea95c6","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"knuth","knuth",false,"1122 3345"]],"fin":null,"state":{"secrets":["3456","6543"],"tour":2,"courant":0,"plateaux":["3456 1122:00","6543 1122:00"],"brouillon":""}}}');
INSERT INTO public.parties VALUES ('1k52wm9h04njb35eknnvgnnt69w', 'bataille', 'en_cours', false, 4, 2, NULL, 1800000000.0001545, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Alice","bot":null,"abandon":false},{"siege":2,"nom":"auto","bot":"auto","abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001488,"publique":false,"entrainement":false,"delai":null,"reservee":false,"version":4,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"a59ef2426723d65be88dc255d77922e8953a191a5c8eaa4260abad992b8aacf5","statut":"en_cours","sieges":[[1,"Alice",null,false,null],[2,"auto","auto",false,null]],"fin":null,"state":{"donne":[],"mains":[["8S 4C 9D 2C 10S 10H AD 3S JH 4S KD 4H 3H 10D 6H 7S 10C AH 5S 7D 8D 2D 7C JC 8C 8H 5C",""],["9C KS 9S 5H 3D 6S 3C 5D 9H JD 2H AC QH KH 6C 6D QD 4D QS AS KC QC 2S 7H JS",""]],"prets":[0,0],"repere":[1,"8492aae3b4d43a67ae57827b885/9d9536359b2ecd66c4cedc27b"],"periode":null,"dernier_pli":{"tour":1,"tapis":[["8H"],["5C"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[27,25]}}}}');
INSERT INTO public.parties VALUES ('1k52wm9h04wx3fc2xxek68vrdfv', 'mastermind', 'en_attente', false, 2, 0, NULL, 1800000000.0001621, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false},{"siege":2,"nom":"Lou‍","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001564,"publique":false,"entrainement":false,"delai":null,"reservee":false,"version":2,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"3def57dd3527442dfba3b8d16d5b69454236fae922b9655826dab9a0ed9c8fc8","statut":"en_attente","sieges":[[1,"Lou",null,false,null],[2,"Lou‍",null,false,null]],"fin":null,"state":{"secrets":[],"tour":0,"courant":0,"plateaux":[],"brouillon":""}}}');
INSERT INTO public.parties VALUES ('1k52wm9h054vqqs2ewkkg0b8kmj', 'mastermind', 'en_cours', false, 5, 1, NULL, 1800000000.0001736, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false},{"siege":2,"nom":"Lou‍","bot":null,"abandon":false},{"siege":3,"nom":"ㅤ","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000164,"publique":false,"entrainement":false,"delai":null,"reservee":false,"version":5,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"a14e1bd23dbe39b468f10b0beca78699fcc2f2f99da5f1cc5cd01d28f3d58530","statut":"en_cours","sieges":[[1,"Lou",null,false,null],[2,"Lou‍",null,false,null],[3,"ㅤ",null,false,null]],"fin":null,"state":{"secrets":[],"tour":1,"courant":0,"plateaux":["4133","6456","6241"],"brouillon":""}}}');
INSERT INTO public.parties VALUES ('1k52wm9h05gs8ck2yp7sqm94gen', 'mastermind', 'terminee', false, 22, 2, NULL, 1800000000.0002174, '{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false},{"siege":2,"nom":"Lou‍","bot":null,"abandon":false},{"siege":3,"nom":"ㅤ","bot":null,"abandon":false}],"resultat":{"issue":"defaite","motif":"tours_max","gagnants":[],"perdants":[1,2,3]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"mastermind","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0001755,"publique":false,"entrainement":false,"delai":null,"reservee":false,"version":22,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6","3":"0a25ba4d63cf94d4846b51c7823302f7"}},"partie":{"regles":{"nom":"classique","nb_joueurs":3,"taille_code":4,"nb_couleurs":6,"tours_max":2,"doublons":true},"graine":"65a16c6892bb29196daf5b9429d40fdda26e25f6a22c7a3a95ce176c84bbb0ae","statut":"terminee","sieges":[[1,"Lou",null,false,null],[2,"Lou‍",null,false,null],[3,"ㅤ",null,false,null]],"fin":["tours_max",[]],"state":{"secrets":[],"tour":2,"courant":2,"plateaux":["3221 4612:02 2361:12","4433 5462:10 5324:02","4445 4325:20 1632:00"],"brouillon":""}}}');
INSERT INTO public.parties VALUES ('1k52wm9h06vs7dxs9snm2wvjy89', 'bataille', 'en_cours', false, 3, 1, NULL, 1800000000.000225, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"ㅤ","bot":null,"abandon":false},{"siege":2,"nom":"Bob","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0002193,"publique":false,"entrainement":false,"delai":null,"reservee":false,"version":3,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"016ed1aa3485aa2d4c2a5beac5f857f45e5c7d59ec776bdbbdf5c102ec0eb645","statut":"en_cours","sieges":[[1,"ㅤ",null,false,null],[2,"Bob",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["2D 3C 8S 3S 6H 2C 2H 10S 7C AS KS JC 5D 2S 6C 10H KH 9H 3D 10D QH 9C AC 7H 8D 4D",""],["10C AH 6D 4H JH JS 9S 8C 4C JD 5C KD 9D 4S QD AD KC QC 6S 3H QS 7S 7D 8H 5H 5S",""]],"prets":[0,0],"repere":[0,"2383622a7edb526ad93ac9e784/ae64bb984b5d94cedc63c77855"],"periode":null,"dernier_pli":null}}}');
INSERT INTO public.parties VALUES ('1k52wm9h073xrwyvwtnphz7s30b', 'bataille', 'terminee', false, 9, 3, NULL, 1800000000.0002537, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false},{"siege":2,"nom":"Lou‍","bot":null,"abandon":false}],"resultat":{"issue":"egalite","motif":"tours_max","gagnants":[1,2],"perdants":[]},"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.000227,"publique":false,"entrainement":false,"delai":null,"reservee":false,"version":9,"echeance":null,"revanche":"1k52wm9h16b7svqgf825t7rd92t","token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a","2":"f8c7eb02cf29f3f3b6cface9a8c6c1c6"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"e40a1d7c96f9007e93f5a07e586a94b9e516a836b546139aa43d3fe89dcd65f8","statut":"terminee","sieges":[[1,"Lou",null,false,null],[2,"Lou‍",null,false,null]],"fin":["tours_max",[1,2]],"state":{"donne":[],"mains":[["2S 6C AH 7S KS QS 9H 6S QC 10S 2C 10D 4S 3S KD 9C AC 5C KC 10C JH 9D JS 8D 3C AD 8H 7H 5H",""],["QD 4D 6D 10H KH JD 5S 2D 9S QH 4C 7D 3D 8C 7C AS JC 4H 2H 6H 3H 8S 5D",""]],"prets":[297,297],"repere":[2,"726e7dc96ca2a43d9e5dab9b83e8/5c46adb529c47387eb426385"],"periode":null,"dernier_pli":{"tour":3,"tapis":[["7H"],["5H"]],"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[29,23]}}}}');
INSERT INTO public.parties VALUES ('1k52wm9h16b7svqgf825t7rd92t', 'bataille', 'en_attente', false, 1, 0, NULL, 1800000000.0002537, '{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"joueurs":[{"siege":1,"nom":"Lou","bot":null,"abandon":false}],"resultat":null,"entrainement":false,"delai":null,"date_creation":"2027-01-15T08:00:00+00:00"}', '{"format":1,"jeu":"bataille","dossier":{"createur":"e6c9296b16ad10445a32a42e0104aa3a","date_creation":1800000000.0002537,"publique":false,"entrainement":false,"delai":null,"reservee":true,"version":1,"echeance":null,"revanche":null,"token_hashes":{"1":"e6c9296b16ad10445a32a42e0104aa3a"}},"partie":{"regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord","a_court":"perd","tours_max":3},"graine":"692102de536725a6096607ad3becb06cd4a7001bba65b5e72010d83b0b69c6f6","statut":"en_attente","sieges":[[1,"Lou",null,false,null]],"fin":null,"state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],"repere":[0,""],"periode":null,"dernier_pli":null}}}');


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipts VALUES ('ec7932d7b0388c96cf4258a9ec92a4b9', '1adaad6a8db904a2dda37b961818500c', 1800000000.0000896, 200, '\x7801cd534d8bdb3010fd2f3a7bc156123bf6ad5b422f650361d343c36264699c2895a5c492b71fc1ffbdcfcec684160a7b2b18e419cdbc99f7667461470ace7a56ecd866bdfdb462d1747e596d9e618ec74bc4b4555a8a405d3b463fae9f9e56e5c7f5f6f36abb41d8bf6de457ce5a2a4f464862457cb3a5eb0c2059318b98d7b4c75d12b1e006177e5eb50c4eb7f0d6c2788ad849b441c3bc30ad58c1926f0bfebdc90f719c2ec59cea73c3c54f1e7e9da9424f47ea10d3081fa86dd03f5c3e88d00578c996a80d2e2842add7ceb222bbab3c36e34b110259d50d94394834e4cbeb0d1c091c4206a48e8a884a580518781519a1c1298d4194e481841d58331ef3ec214e1e92c5739c17718cef2b1a68c977068db1c276c60cf62b120ec8b8dad49c5ad2360c10693a538b99e23caf85cc52552f7996a5b45092c7b2ce29c917f394324e7152e5f39910354f975996a7b2aa332525caed5ba1ed047eea2aa3cf1decd07650986c18ef1bfc4cb22b0cbe942d8981ed1f4496f744f68620c68559d7204c1ae1fd081e315b9547d75dd7874368a18d01a653a83c1fafdf7601f9e97510be6cc40f56205a397439ea3c34d963b437a8dde56e6fae553f180db5870d9b14bdcd665a23034202db716146efedd03380fe9bb7d06387aad6759068907b07f3af97e009f37823d8f7d12403d4bacaf0e88637f04e11de5df8a5ef7f0376365e13');


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: evenements evenements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.evenements
    ADD CONSTRAINT evenements_pkey PRIMARY KEY (partie_id, numero);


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
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (key);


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
-- Name: ix_parties_publiques; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_parties_publiques ON public.parties USING btree (jeu, id) WHERE publique;


--
-- Name: ix_parties_statut; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_parties_statut ON public.parties USING btree (jeu, statut, id) WHERE publique;


--
-- Name: ix_receipts_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_receipts_date ON public.receipts USING btree (date);


--
-- PostgreSQL database dump complete
--

\unrestrict BJH8n9EJ8jcMHWzyDyX5WyMhqxk4Hy9WqV05V5tyEuNpws8lUOxDVB2WX0AKgVJ

