// Fields of every width keep their extreme values without touching their neighbours.
public class FieldsOfEveryWidth {
    static class Base {
        byte b = Byte.MAX_VALUE;
        long l = Long.MIN_VALUE;
        String text = "text";
        short s = -1;
    }

    static class Derived extends Base {
        boolean z = true;
        double d = -Double.MAX_VALUE;
        char c = '\uFFFE';
        float f = Float.MIN_VALUE;
        int i = -2;
    }

    public static void main(String[] args) {
        Derived all = new Derived();
        all.b++;
        all.c++;
        System.out.println(all.b + " " + all.l + " " + all.text + " " + all.s + " " + all.z + " " + all.d + " " + (int) all.c + " " + all.f + " " + all.i);
        // expect: -128 -9223372036854775808 text -1 true -1.7976931348623157E308 65535 1.4E-45 -2
    }
}
