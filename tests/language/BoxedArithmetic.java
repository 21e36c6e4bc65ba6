// Operators unbox their operands, and assignments box the result again.
public class BoxedArithmetic {
    public static void main(String[] args) {
        Integer count = 1, before = count;
        count++;
        count *= 10;
        Character letter = 'a';
        letter++;
        Byte small = 127;
        small++;
        long widened = count;
        double half = count / 8.0;
        Boolean done = false;
        done |= count > 5;
        System.out.println(before + " " + count + " " + letter + " " + small + " " + widened + " " + half + " " + done);
        // expect: 1 20 b -128 20 2.5 true
        Object any = count;
        System.out.println((int) any + new int[] {1, 2}[before]); // expect: 22
    }
}
