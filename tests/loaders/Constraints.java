// Two loaders that pass a value between them must agree on its class, whichever step comes first.
import support.Isolating;

public class Constraints {
    static final String TOKEN = "Constraints$Token", CALLER = "Constraints$Caller";
    static final String READER = "Constraints$Reader", OVERRIDER = "Constraints$Overrider";

    public static class Token {}

    public static class Service {
        public static Token current = new Token();

        public static Token issue() {
            return new Token();
        }

        public void accept(Token token) {}
    }

    public static class Caller implements Runnable {
        public void run() {
            Service.issue();
        }
    }

    public static class Reader implements Runnable {
        public void run() {
            Object token = Service.current;
        }
    }

    public static class Overrider extends Service {
        @Override
        public void accept(Token token) {}
    }

    interface Step {
        void run() throws Exception;
    }

    static void attempt(Step step) throws Exception {
        try {
            step.run();
            System.out.println("linked");
        } catch (LinkageError e) {
            System.out.println(e.getMessage().substring(0, "loader constraint violation".length()));
        }
    }

    static Isolating withOwnToken(String user) throws Exception {
        Isolating loader = new Isolating(TOKEN, user);
        loader.loadClass(TOKEN);
        return loader;
    }

    public static void main(String[] args) throws Exception {
        Service.issue();
        attempt(() -> ((Runnable) new Isolating(CALLER).make(CALLER)).run()); // expect: linked

        // The definition comes first.
        attempt(() -> ((Runnable) withOwnToken(CALLER).make(CALLER)).run()); // expect: loader constraint violation
        attempt(() -> ((Runnable) withOwnToken(READER).make(READER)).run()); // expect: loader constraint violation
        attempt(() -> withOwnToken(OVERRIDER).make(OVERRIDER)); // expect: loader constraint violation

        // The link comes first, and loads nothing.
        Isolating late = new Isolating(TOKEN, CALLER);
        attempt(() -> ((Runnable) late.make(CALLER)).run()); // expect: linked
        attempt(() -> late.loadClass(TOKEN)); // expect: loader constraint violation

        // Dead loaders' promises bind nobody.
        System.gc();
        attempt(() -> withOwnToken(CALLER)); // expect: linked
    }
}
