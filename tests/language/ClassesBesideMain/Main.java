// Classes in the main file's folder are found by name, and may refer back to it.
public class Main {
    static final int BASE = Helper.EXTRA * 20;

    public static void main(String[] args) {
        System.out.println(new Helper().total()); // expect: 42
    }
}
