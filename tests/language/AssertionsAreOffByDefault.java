// Without `-ea` an assertion is not even evaluated.
public class AssertionsAreOffByDefault {
    public static void main(String[] args) {
        int evaluated = 0;
        assert ++evaluated < 0 : "never";
        System.out.println(evaluated); // expect: 0
    }
}
