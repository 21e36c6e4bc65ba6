// With `-ea` a false assertion throws, with its detail as the message.
// flags: -ea
public class AssertionsWhenEnabled {
    public static void main(String[] args) {
        int evaluated = 0;
        assert ++evaluated > 0 : ++evaluated;
        System.out.println(evaluated); // expect: 1
        try {
            assert evaluated == 0;
        } catch (AssertionError e) {
            System.out.println(e); // expect: java.lang.AssertionError
        }
        try {
            assert evaluated == 0 : evaluated + 0.5;
        } catch (AssertionError e) {
            System.out.println(e); // expect: java.lang.AssertionError: 1.5
        }
    }
}
