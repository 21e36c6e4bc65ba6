// A call site that has long seen one class still dispatches on the next.
public class CallSiteSeesNewClasses {
    static class Step {
        int size() { return 1; }
    }

    static class Leap extends Step {
        @Override int size() { return 100; }
    }

    public static void main(String[] args) {
        Step step = new Step();
        int total = 0;
        for (int i = 0; i < 30_000; i++) {
            if (i == 20_000) step = new Leap();
            total += step.size();
        }
        System.out.println(total); // expect: 1020000
    }
}
