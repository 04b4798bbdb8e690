"""What Tapis itself keeps track of in a game from one file: the turn, the round, who is out, and the result."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from app.jeux.custom.definition import Definition
from app.jeux.custom.jeu import Fin, Jeu
from app.jeux.vue import Issue, Motif, Resultat


class Progress(NamedTuple):
    nb_sieges: int
    attendus: Sequence[int] = ()
    tour: int = 0
    coups: int = 0
    """The number of moves made."""
    elimines: Sequence[int] = ()
    sorties: Sequence[Sequence[int]] = ()
    """The seats that were eliminated or left, in order. Those that ran out of time together are one group."""
    partis: Sequence[int] = ()
    """The seats whose person resigned or ran out of time. A bot may be playing on in such a seat."""
    bots: Mapping[int, str] = {}
    bot_moves: int = 0
    """The number of moves that bots have made since a person last played or left."""
    resultat: Resultat | None = None

    @property
    def en_lice(self) -> list[int]:
        return [siege for siege in range(1, self.nb_sieges + 1) if siege not in self.elimines]

    def without(self, sieges: Sequence[int]) -> "Progress":
        """After the people in these seats have left."""
        were_in = [siege for siege in sieges if siege not in self.elimines]
        sorties = [*self.sorties, were_in] if were_in else self.sorties
        partis, elimines = [*self.partis, *sieges], [*self.elimines, *were_in]
        return self._replace(partis=partis, elimines=elimines, sorties=sorties, bot_moves=0)


def equipes(definition: Definition, jeu: Jeu) -> list[list[int]]:
    """The seats of each team."""
    if not definition.equipe:
        return [[siege] for siege in jeu.sieges]
    with definition.running(definition.equipe):
        team = {siege: getattr(jeu, definition.equipe)(siege) for siege in jeu.sieges}
        groups = {tuple(other for other in team if team[other] == team[siege]) for siege in team}
    return sorted(map(list, groups))


def settle(
    definition: Definition, jeu: Jeu, before: Progress, *, new_round: bool, motif: str | None = None
) -> Progress:
    """The progress after the author's code has run on `jeu`.

    With `new_round`, a round begins even if the same seats are expected. `motif` is for a game won by elimination.
    """
    notes = jeu._notes
    if notes.remplacants and motif is None:
        definition.refuse("remplacer is for the method that has @depart.")
    if len(notes.elimines) != len(before.elimines) or notes.remplacants:
        _check_sieges(definition, before, "eliminer", notes.elimines)
        out_before = {siege for group in before.sorties for siege in group}
        sorties = [*before.sorties, *([siege] for siege in notes.elimines if siege not in out_before)]
        before = before._replace(elimines=list(notes.elimines), sorties=sorties)
    fin = notes.fin
    if fin and fin.motif not in definition.jeu.fins:
        definition.refuse("terminer was given a motif that is not in fins.")
    if not fin and before.elimines:
        teams = equipes(definition, jeu)
        still_in = [team for team in teams if not set(team) <= set(before.elimines)]
        if not still_in or len(still_in) == 1 < len(teams):
            fin = Fin(motif or next(iter(definition.jeu.fins)), still_in[0] if still_in else [])
    if fin:
        return before._replace(attendus=(), tour=before.tour or 1, resultat=resultat(definition, jeu, before, fin))
    attendus = _attendus(definition, jeu, before)
    fewer = len(attendus) < len(before.attendus) and set(attendus) < set(before.attendus)
    starts_round = jeu.tour != before.tour or not (fewer or (not new_round and attendus == list(before.attendus)))
    return Progress(before.nb_sieges, attendus, before.tour + starts_round, *before[3:])


def _attendus(definition: Definition, jeu: Jeu, progress: Progress) -> list[int]:
    if isinstance(jeu.attendus, list):
        _check_sieges(definition, progress, "attendus", jeu.attendus)
        # The turn passes on by itself if the seats that were expected are out.
        was_expected = jeu.attendus or jeu._notes.dernier_attendu
        if progress.elimines and was_expected and set(jeu.attendus) <= set(progress.elimines):
            Jeu.passer(jeu)
    if not (isinstance(jeu.attendus, list) and jeu.attendus):
        definition.refuse("the game goes on, so attendus must be a list of at least one seat.")
    return sorted(set(jeu.attendus).difference(progress.elimines))


def resultat(definition: Definition, jeu: Jeu, progress: Progress, fin: Fin) -> Resultat:
    """A person who has left never wins, even if their team does, or the bot that took their seat."""
    _check_sieges(definition, progress, "terminer", [*fin.gagnants, *(s for group in fin.rangs or () for s in group)])
    gagnants, teams = [siege for siege in fin.gagnants if siege not in progress.partis], equipes(definition, jeu)
    winning_teams = sum(not set(team).isdisjoint(gagnants) for team in teams)
    issue = {0: Issue.DEFAITE, 1: Issue.VICTOIRE}.get(winning_teams, Issue.EGALITE)
    still_in = [siege for siege in progress.en_lice if siege not in progress.partis]
    given = [[siege for siege in group if siege not in progress.partis] for group in fin.rangs or ()]
    rangs, ranked = [], set[int]()
    for group in [*given, gagnants, still_in, *reversed(progress.sorties)]:  # each seat takes the first rank offered
        if new := sorted(set(group) - ranked):
            rangs.append(new)
            ranked.update(new)
    perdants = [siege for siege in jeu.sieges if siege not in gagnants]
    return Resultat(
        issue, Motif(fin.motif), gagnants, perdants, rangs=rangs, equipes=teams if definition.equipe else None
    )


def _check_sieges(definition: Definition, progress: Progress, what: str, sieges: Sequence[Any]) -> None:
    for siege in sieges:
        if not (type(siege) is int and 1 <= siege <= progress.nb_sieges):
            definition.refuse(f"{what} takes seats' numbers, from 1 to {progress.nb_sieges}.")
