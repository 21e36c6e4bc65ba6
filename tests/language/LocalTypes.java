// Records, enums and interfaces may be declared in a method.
public class LocalTypes {
    public static void main(String[] args) {
        enum Suit { HEARTS, SPADES }
        interface Scored { int score(); }
        record Card(Suit suit, int score) implements Scored {}
        Scored card = new Card(Suit.SPADES, 7);
        System.out.println(card + " " + card.score()); // expect: Card[suit=SPADES, score=7] 7
    }
}
