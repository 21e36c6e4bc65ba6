// Compares three strategies over seeded shuffles.
import java.util.*;

public class Blackjack {
    enum Suit { CLUBS('♣'), DIAMONDS('♦'), HEARTS('♥'), SPADES('♠'); final char sign; Suit(char c) { sign = c; } }
    enum Rank { TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE;
        int points() { return switch (this) { case ACE -> 11; case JACK, QUEEN, KING -> 10; default -> ordinal() + 2; }; }
    }
    record Card(Rank rank, Suit suit) implements Comparable<Card> {
        public int compareTo(Card o) { return Comparator.comparing(Card::rank).thenComparing(Card::suit).compare(this, o); }
        public String toString() { return "23456789TJQKA".charAt(rank.ordinal()) + "" + suit.sign; }
    }
    static class Hand extends ArrayList<Card> {
        int value() {
            int v = 0, aces = 0;
            for (Card c : this) { v += c.rank.points(); aces += c.rank == Rank.ACE ? 1 : 0; }
            while (v > 21 && aces-- > 0) v -= 10;
            return v;
        }
        @Override public boolean add(Card c) { super.add(c); sort(null); return true; }
        @Override public String toString() { return super.toString() + "=" + value(); }
    }
    interface Strategy { boolean hit(Hand mine, Card up); Strategy DEALER = (h, u) -> h.value() < 17; }
    static final Random RNG = new Random();
    static LinkedList<Card> deck() {
        LinkedList<Card> d = new LinkedList<>();
        for (Suit s : Suit.values()) for (Rank r : EnumSet.allOf(Rank.class)) d.add(new Card(r, s));
        Collections.shuffle(d, RNG);
        return d;
    }
    static Hand play(Queue<Card> d, Strategy s, Card up) {
        Hand h = new Hand();
        do h.add(d.remove()); while (h.size() < 2 || s.hit(h, up));
        return h;
    }
    public static void main(String[] args) {
        RNG.setSeed(21);
        Map<String, Strategy> players = new LinkedHashMap<>() {{
            put("copycat", Strategy.DEALER);
            put("timid", (h, u) -> h.value() < 12);
            put("coin", (h, u) -> h.value() < 21 && RNG.nextBoolean());
        }};
        for (var p : players.entrySet()) {
            int[] tally = new int[3];
            for (int round = 0; round < 200; round++) {
                var d = deck();
                Hand dealer = play(d, Strategy.DEALER, null), me = play(d, p.getValue(), dealer.getFirst());
                if (round == 0) System.out.println(me + " v " + dealer);
                tally[me.value() > 21 ? 0 : dealer.value() > 21 ? 2 : 1 + (int) Math.signum(me.value() - dealer.value())]++;
            }
            System.out.printf("%-8s %s %+.1f%%%n", p.getKey(), Arrays.toString(tally), (tally[2] - tally[0]) / 2f);
        }
        List<Card> d = deck(), top = d.subList(0, 5);
        Collections.sort(top, Collections.reverseOrder());
        System.out.println(top + " " + Collections.min(d) + " " + Collections.indexOfSubList(d, top.subList(2, 4)));
        top.clear();
        System.out.println(d.size() + " " + RNG.nextLong(100) + " " + RNG.nextDouble(1, 2));
    }
}
