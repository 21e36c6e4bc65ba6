// Deals poker hands from a shuffled deck and ranks them.
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;

public class PokerHands {
    enum Suit {
        CLUBS('♣'), DIAMONDS('♦'), HEARTS('♥'), SPADES('♠');

        final char glyph;

        Suit(char glyph) { this.glyph = glyph; }
    }

    enum Category {
        HIGH_CARD, PAIR, TWO_PAIRS, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH;

        @Override
        public String toString() { return name().charAt(0) + name().substring(1).replace('_', ' ').toLowerCase(); }
    }

    record Card(int rank, Suit suit) {
        static final String RANKS = "23456789TJQKA";
        static final Comparator<Card> HIGH_FIRST = Comparator.comparingInt(Card::rank).thenComparing(Card::suit).reversed();

        @Override
        public String toString() { return "" + RANKS.charAt(rank) + suit.glyph; }
    }

    record Hand(List<Card> cards) implements Comparable<Hand> {
        Hand {
            cards = new ArrayList<>(cards);
            cards.sort(Card.HIGH_FIRST);
            cards = List.copyOf(cards);
        }

        /** Ranks with their counts, the commonest and then the highest first. */
        List<Map.Entry<Integer, Integer>> groups() {
            var counts = new HashMap<Integer, Integer>();
            for (var card : cards) counts.compute(card.rank(), (rank, count) -> count == null ? 1 : count + 1);
            var groups = new ArrayList<>(counts.entrySet());
            groups.sort(Collections.reverseOrder(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey)));
            return groups;
        }

        Category category() {
            var groups = groups();
            var suits = new HashSet<Suit>();
            cards.forEach(card -> suits.add(card.suit()));
            boolean flush = suits.size() == 1, straight = cards.get(0).rank() - cards.get(4).rank() == 4;
            return switch (groups.get(0).getValue() * 10 + groups.get(1).getValue()) {
                case 41 -> Category.FOUR_OF_A_KIND;
                case 32 -> Category.FULL_HOUSE;
                case 31 -> Category.THREE_OF_A_KIND;
                case 22 -> Category.TWO_PAIRS;
                case 21 -> Category.PAIR;
                default -> {
                    if (flush) yield straight ? Category.STRAIGHT_FLUSH : Category.FLUSH;
                    yield straight ? Category.STRAIGHT : Category.HIGH_CARD;
                }
            };
        }

        @Override
        public int compareTo(Hand other) {
            int order = category().compareTo(other.category());
            Iterator<Map.Entry<Integer, Integer>> mine = groups().iterator(), theirs = other.groups().iterator();
            while (order == 0 && mine.hasNext()) order = mine.next().getKey() - theirs.next().getKey();
            return order;
        }
    }

    public static void main(String[] args) {
        List<Card> deck = new ArrayList<>(52);
        for (Suit suit : Suit.values())
            for (int rank = 0; rank < Card.RANKS.length(); rank++) deck.add(new Card(rank, suit));

        Random random = new Random(1234567890123L);
        int[] seen = new int[Category.values().length];
        for (int deal = 1; deal <= 12; deal++) {
            Collections.shuffle(deck, random);
            List<Hand> table = new ArrayList<>();
            for (int seat = 0; seat < 5; seat++) table.add(new Hand(deck.subList(seat * 5, seat * 5 + 5)));
            for (Hand hand : table) seen[hand.category().ordinal()]++;
            Hand best = Collections.max(table);
            System.out.printf("%2d. seat %c wins with %s %s%n", deal, 'A' + table.indexOf(best), best.cards(), best.category());
        }
        for (Category category : Category.values()) {
            if (seen[category.ordinal()] > 0) System.out.printf("%16s %5.1f%%%n", category, seen[category.ordinal()] * 100f / 60);
        }
    }
}
