// Constant strings are one object; strings made at run time are not.
public class ConstantStringsAreShared {
    static class Other {
        static String name = "demi";
    }

    public static void main(String[] args) {
        final String fixed = "de";
        String loose = "de";
        System.out.println("demi" == "de" + "mi"); // expect: true
        System.out.println("demi" == fixed + "mi"); // expect: true
        System.out.println("demi" == loose + "mi"); // expect: false
        System.out.println("demi" == (loose + "mi").intern()); // expect: true
        System.out.println("demi" == Other.name); // expect: true
    }
}
