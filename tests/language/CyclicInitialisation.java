// A class that is still being initialised shows its default values.
public class CyclicInitialisation {
    static class First {
        static int value = Second.value + 1;
    }

    static class Second {
        static int value = First.value + 10;
    }

    static class Single {
        static final Single INSTANCE = new Single();
        static int limit = 5;
        final int seen = limit;
    }

    public static void main(String[] args) {
        System.out.println(First.value + " " + Second.value); // expect: 11 10
        System.out.println(Single.INSTANCE.seen + " " + Single.limit); // expect: 0 5
    }
}
