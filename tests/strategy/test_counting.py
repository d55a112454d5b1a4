from blackjack.strategy.counting import hi_lo, true_count


def test_low_cards_count_up_and_tens_and_aces_down():
    assert [hi_lo(card) for card in range(1, 11)] == [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]


def test_the_true_count_is_for_each_deck_unseen():
    assert [true_count(6, 156), true_count(-2, 26), true_count(0, 0)] == [2, -4, 0]
