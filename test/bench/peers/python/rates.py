"""Plays in the peer that is named, for so many seconds, and prints its decisions a second. Imports are not timed."""

import random
import sys
import time

from strategy import choose


def py_poker_engine():
    from pypokerengine.api.game import setup_config, start_poker
    from pypokerengine.players import BasePokerPlayer

    class Bot(BasePokerPlayer):
        decisions = 0

        def declare_action(self, valid_actions, hole_card, round_state):
            self.decisions += 1
            _, call, raising = valid_actions
            history = round_state["action_histories"][round_state["street"]]
            paid = max((act.get("amount", 0) for act in history if act["uuid"] == self.uuid), default=0)
            least = raising["amount"]["min"]
            pot = round_state["pot"]["main"]["amount"]
            action = choose([card[1] for card in hole_card], call["amount"] - paid, pot, least > 0)
            return action, {"raise": least, "call": call["amount"], "fold": 0}[action]

        def ignore(self, *_):
            pass

        receive_game_start_message = receive_round_start_message = receive_street_start_message = ignore
        receive_game_update_message = receive_round_result_message = ignore

    def play():
        config = setup_config(max_round=250, initial_stack=100_000, small_blind_amount=10)
        bots = [Bot(), Bot()]
        for seat, bot in enumerate(bots):
            config.register_player(name=str(seat), algorithm=bot)
        start_poker(config, verbose=0)
        return sum(bot.decisions for bot in bots)

    return play


def kaggle_environments():
    from kaggle_environments import make

    # Its simplest game, in short episodes and made once, which is how it is quickest.
    environment = make("rps", configuration={"episodeSteps": 50})

    def play():
        steps = environment.run([lambda observation, configuration: 0] * 2)
        assert steps[-1][0].status == "DONE"
        return 2 * (len(steps) - 1)

    return play


play = {"PyPokerEngine": py_poker_engine, "kaggle-environments": kaggle_environments}[sys.argv[1]]()
random.seed(1)
decisions, start = 0, time.perf_counter()
while time.perf_counter() - start < float(sys.argv[2]):
    decisions += play()
print(decisions / (time.perf_counter() - start))
