"""A one-offer game in oTree's usual style, with as little work for the server as that style allows."""

import random

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, Page, WaitPage, models

PROPOSER = 1
NO_DEAL = (25, 25)
# One table for every round: oTree generates and solves no game.
draws = random.Random(1)
PAYOFFS = [(draws.randrange(0, 180, 5), draws.randrange(0, 180, 5)) for _ in range(58)]


class C(BaseConstants):
    NAME_IN_URL = "one_offer"
    PLAYERS_PER_GROUP = 2
    NUM_ROUNDS = 40


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    cell = models.IntegerField(min=0, max=len(PAYOFFS) - 1)
    accepted = models.BooleanField()


class Player(BasePlayer):
    pass


def creating_session(subsession: Subsession) -> None:
    subsession.group_randomly()


class Offer(Page):
    form_model = "group"
    form_fields = ["cell"]

    @staticmethod
    def is_displayed(player: Player) -> bool:
        return player.id_in_group == PROPOSER

    @staticmethod
    def js_vars(player: Player) -> dict[str, object]:
        return {"payoffs": PAYOFFS}


class AwaitOffer(WaitPage):
    pass


class Respond(Page):
    form_model = "group"
    form_fields = ["accepted"]

    @staticmethod
    def is_displayed(player: Player) -> bool:
        return player.id_in_group != PROPOSER

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, object]:
        other, own = PAYOFFS[player.group.cell]
        return {"own": own, "other": other}


class AwaitAnswer(WaitPage):
    @staticmethod
    def after_all_players_arrive(group: Group) -> None:
        scores = PAYOFFS[group.cell] if group.accepted else NO_DEAL
        for player, score in zip(group.get_players(), scores, strict=True):
            player.payoff = score


class Result(Page):
    pass


page_sequence = [Offer, AwaitOffer, Respond, AwaitAnswer, Result]
