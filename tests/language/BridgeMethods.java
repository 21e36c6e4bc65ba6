// An override with specialised parameters is reached through the erased signature.
public class BridgeMethods {
    interface Handler<T> {
        T handle(T input);
    }

    interface Doubler extends Handler<Integer> {
        Integer handle(Integer input);
    }

    static class Shouter implements Handler<String> {
        public String handle(String input) { return input.toUpperCase(); }
    }

    public static void main(String[] args) {
        Handler<String> handler = new Shouter();
        System.out.println(handler.handle("hi") + " " + ((Handler<Integer>) (Doubler) n -> n * 2).handle(4));
        // expect: HI 8
        Handler raw = handler;
        try {
            raw.handle(1);
        } catch (ClassCastException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: ClassCastException
        }
    }
}
