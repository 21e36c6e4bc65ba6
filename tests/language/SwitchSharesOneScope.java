// A variable declared under one case is in scope under the next.
public class SwitchSharesOneScope {
    public static void main(String[] args) {
        switch (args.length + 2) {
            case 1:
                String word = "one";
                break;
            case 2:
                word = "two";
                System.out.println(word); // expect: two
        }
    }
}
