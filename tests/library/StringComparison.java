// Strings compare and hash by their characters.
public class StringComparison {
    public static void main(String[] args) {
        System.out.println("apple".compareTo("apricot") + " " + "app".compareTo("apple") + " " + "Z".compareTo("a") + " " + "Z".compareToIgnoreCase("a"));
        // expect: -2 -2 -7 25
        System.out.println("Demi".equalsIgnoreCase("dEMI") + " " + "a".equals(null) + " " + "a".equals(new StringBuilder("a")) + " " + "a".contentEquals(new StringBuilder("a")));
        // expect: true false false true
        System.out.println("".hashCode() + " " + "hello world".hashCode() + " " + "日本語".hashCode());
        // expect: 0 1794106052 25921943
    }
}
