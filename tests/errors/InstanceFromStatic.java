// Static code has no `this`.
public class InstanceFromStatic {
    int count;

    void reset() {}

    class Inner {}

    public static void main(String[] args) {
        count++; // error:
        reset(); // error:
        System.out.println(this); // error:
        new Inner(); // error:
    }
}
