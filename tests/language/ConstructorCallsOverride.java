// An override called from a superclass constructor sees its fields unset, but for constants.
public class ConstructorCallsOverride {
    abstract static class Base {
        final String early = describe();

        abstract String describe();
    }

    static class Derived extends Base {
        final int constant = 1;
        int plain = 2;
        int zeroed = 0;

        @Override
        String describe() {
            return constant + " " + plain + " " + zeroed++;
        }
    }

    public static void main(String[] args) {
        Derived derived = new Derived();
        System.out.println(derived.early); // expect: 1 0 0
        System.out.println(derived.describe()); // expect: 1 2 0
    }
}
