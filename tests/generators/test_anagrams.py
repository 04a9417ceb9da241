from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.generators import anagrams
from harness.shapes import LOWERCASE, Dice

WORDS = st.text(LOWERCASE.letters, min_size=1, max_size=12)


def packed(word, base, letters=LOWERCASE.letters):
    return sum(count * base ** letters.index(letter) for letter, count in Counter(word).items())


@given(WORDS, st.integers())
def test_a_scrambled_word_is_an_anagram_and_a_near_one_is_close(word, seed):
    assert Counter(anagrams.scrambled(Dice(seed), word)) == Counter(word)
    near = anagrams.near_anagram(Dice(seed), word)
    assert set(near) <= set(LOWERCASE.letters)
    assert (Counter(near) - Counter(word)).total() <= 2


@given(st.integers(2, 300), st.integers(0, 6))
def test_carry_twins_pack_to_the_same_number(base, spare):
    first, second = anagrams.carry_twins(base, base + spare)
    assert Counter(first) != Counter(second)
    assert packed(first, base) == packed(second, base)
    assert max(len(first), len(second)) <= base + spare


@pytest.mark.parametrize("modulus", [anagrams.FAVOURITE_MODULUS, *anagrams.OTHER_MODULI])
@pytest.mark.parametrize("base", [131, 100_003])
def test_modular_twins_agree_under_their_modulus(base, modulus):
    first, second = anagrams.modular_twins(base, modulus, 100)
    assert Counter(first) != Counter(second)
    assert len(first) == len(second) <= 100
    assert (packed(first, base) - packed(second, base)) % modulus == 0


def test_every_base_has_twins_with_either_end_of_the_alphabet_lowest():
    twins = list(anagrams.packed_twins(100))
    assert max(len(word) for pair in twins for word in pair) <= 100
    assert all(Counter(first) != Counter(second) for first, second in twins)
    for letters in (LOWERCASE.letters, LOWERCASE.letters[::-1]):
        for base in (2, 7, 26, 29, 100, *anagrams.FAVOURITE_BASES):
            gaps = (packed(a, base, letters) - packed(b, base, letters) for a, b in twins)
            assert any(gap % anagrams.FAVOURITE_MODULUS == 0 for gap in gaps), base
