// An override may not narrow access, change its result or throw more.
public class BadOverride {
    static class Base {
        public void show() {}
        int size() { return 0; }
        void close() {}
    }

    static class Derived extends Base {
        void show() {} // error:
        long size() { return 0; } // error:
        void close() throws Exception {} // error:
    }

    public static void main(String[] args) {}
}
