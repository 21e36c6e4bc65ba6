// Locals shadow fields, and a variable, a method, a type and a label may share a name.
public class NamesShadowAndCoexist {
    static int value = 10;

    static int value() {
        return 100;
    }

    static class value {
        int value = 1000;
    }

    public static void main(String[] args) {
        System.out.println(value); // expect: 10
        int value = 2;
        System.out.println(value + NamesShadowAndCoexist.value + value() + new value().value); // expect: 1112
        {
            String inner = "text";
            value += inner.length();
        }
        value: for (double inner = 0.5; ; ) {
            value *= inner;
            break value;
        }
        System.out.println(value); // expect: 3
    }
}
