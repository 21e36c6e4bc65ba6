// An anonymous class takes constructor arguments and sees its captures during `super()`.
public class AnonymousClasses {
    abstract static class Base {
        final int size;
        final String early;

        Base(int size) {
            this.size = size;
            early = describe();
        }

        abstract String describe();
    }

    public static void main(String[] args) {
        String captured = "captured".toUpperCase();
        Base base = new Base(3) {
            int doubled;

            { doubled = size * 2; }

            @Override
            String describe() { return captured + doubled; }
        };
        System.out.println(base.early + " " + base.describe()); // expect: CAPTURED0 CAPTURED6
    }
}
