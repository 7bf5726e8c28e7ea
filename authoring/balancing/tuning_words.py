"""What the tuner found, in sentences for the terminal and the page."""

from playproof.authoring.balancing import wording
from playproof.authoring.balancing.studies import Study
from playproof.authoring.balancing.tuning import TOLERANCE, Proposal, Standing, Tuning
from playproof.schemas.language import COLON, NOTHING, Phrase, counted


def as_it_stands(found: Tuning) -> Phrase:
    current, target = found.current, found.target
    return Phrase("{outcome}: {now}; wanted: {wanted}", "{outcome} : {now} ; souhaité : {wanted}")(
        outcome=current.subject.arena.outcomes[target.outcome],
        now=wording.with_interval(current.tally.rate(target.outcome)),
        wanted=wording.percent(target.rate),
    )


def confirmation(proposal: Proposal) -> Phrase:
    confirmed = Phrase(
        "{rate} in {games} on fresh seeds; solvable", "{rate} en {games} sur d’autres graines ; faisable"
    )
    return confirmed(rate=wording.with_interval(proposal.rate), games=counted(proposal.study.tally.games, wording.GAME))


def among_experts(found: Tuning, study: Study) -> Phrase:
    if not study.expert:
        return NOTHING
    standing, tally = found.standing(study), study.expert.tally
    verdict = {
        Standing.HOLDS: Phrase("it holds", "cela tient"),
        Standing.DOUBTFUL: Phrase("it may not hold", "cela pourrait ne pas tenir"),
        Standing.FAILS: Phrase("it does not hold", "cela ne tient pas"),
    }[standing]
    line = Phrase("{rate} in {played}", "{rate} en {played}")(
        rate=wording.with_interval(tally.rate(found.target.outcome)),
        played=wording.who_played(tally.games, study.expert.bots),
    )
    # What misses the target at the first level has nothing to hold.
    line += COLON + verdict if found.miss(study) <= TOLERANCE else ""
    return line


def conclusion(found: Tuning) -> Phrase:
    if found.interrupted:
        return Phrase("Interrupted: the search is not complete.", "Interrompu : la recherche est incomplète.")
    if found.is_on_target and found.standing(found.current) in (Standing.DOUBTFUL, Standing.FAILS):
        words = Phrase(
            "Casual bots are within {n} points of the target, and expert bots are not. "
            "To tune it for experts, add --bots expert.",
            "Les robots amateurs sont à {n} points au plus de la cible, mais pas les experts. "
            "Pour le régler pour des experts, ajoutez --bots expert.",
        )
    elif found.is_on_target:
        words = Phrase(
            "That is within {n} points of the target: there is nothing to change.",
            "C’est à {n} points au plus de la cible : il n’y a rien à changer.",
        )
    elif found.is_reached:
        words = Phrase(
            "These changes come within {n} points of it. They leave your prose alone: read it again after one.",
            "Ces changements en approchent à {n} points près. Ils ne touchent pas à vos textes : relisez-les ensuite.",
        )
        if found.expert_games and found.standing(found.proposals[0].study) != Standing.HOLDS:
            words += Phrase(" Expert bots confirm none of them.", " Les robots experts n’en confirment aucun.")
    else:
        words = Phrase(
            "No change was found that comes within {n} points of it.",
            "Aucun changement trouvé n’en approche à {n} points près.",
        ) + (Phrase(" These come nearest.", " Voici les plus proches.") if found.proposals else "")
    return words(n=round(100 * TOLERANCE))
