// Records compare floats by their bits, arrays by identity, and allow nulls.
public class RecordEqualityCorners {
    record Real(double value) {}
    record Box<T>(T content) {}

    public static void main(String[] args) {
        System.out.println(new Real(Double.NaN).equals(new Real(Double.NaN)) + " " + new Real(0.0).equals(new Real(-0.0)));
        // expect: true false
        System.out.println(new Box<>(new int[0]).equals(new Box<>(new int[0])) + " " + new Box<>(null).equals(new Box<>(null)));
        // expect: false true
        System.out.println(new Box<>(new Box<>(null)) + " " + new Box<>(null).hashCode());
        // expect: Box[content=Box[content=null]] 0
    }
}
