// Every comparison with NaN is false but for `!=`, also when negated in a branch.
public class NanComparisons {
    public static void main(String[] args) {
        double nan = 0.0 / args.length;
        float single = (float) nan;
        System.out.println((nan < 1) + " " + (nan >= 1) + " " + (nan == nan) + " " + (nan != nan));
        // expect: false false false true
        System.out.println(!(nan < 1) ? "not less" : "less"); // expect: not less
        System.out.println(!(single >= 1) ? "not at least" : "at least"); // expect: not at least
        int turns = 0;
        while (!(nan > 0) && !(single <= 0) && turns < 3) turns++;
        System.out.println(turns); // expect: 3
    }
}
