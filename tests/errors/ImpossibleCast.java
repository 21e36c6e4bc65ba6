// A cast or `instanceof` must be able to succeed.
public class ImpossibleCast {
    public static void main(String[] args) {
        System.out.println((Integer) "one"); // error:
        System.out.println("one" instanceof Integer); // error:
        System.out.println((int) true); // error:
    }
}
