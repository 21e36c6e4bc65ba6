// Float arithmetic rounds to single precision at every step.
public class FloatArithmeticIsSingle {
    public static void main(String[] args) {
        float tenth = 0.1f, sum = 0;
        for (int i = 0; i < 10; i++) sum += tenth;
        System.out.println(sum); // expect: 1.0000001
        System.out.println(tenth + 0.2f); // expect: 0.3
        System.out.println(tenth + 0.2); // expect: 0.30000000149011613
        System.out.println((tenth == 0.1) + " " + 1f / 3 + " " + (double) tenth);
        // expect: false 0.33333334 0.10000000149011612
    }
}
