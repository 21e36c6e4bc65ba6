// A field's initialiser may not read a later field by its simple name.
public class ForwardReference {
    static int first = second + 1; // error:
    static int second = 1;

    public static void main(String[] args) {}
}
