import java.util.*;

/** Random's own sequences, bit sets and arrays of primitives. */
class Numbers {
    static void run(int rounds) {
        Trial draws = new Trial("Random");
        for (int step = 0; step < 150 * rounds; step++) draws.step(9, choice -> draw(draws.random, choice), "");
        draws.report();

        Trial bits = new Trial("BitSet");
        for (int round = 0; round < rounds; round++) {
            BitSet set = new BitSet();
            for (int step = 0; step < 60; step++) bits.step(11, choice -> onBits(bits, set, choice), set);
        }
        bits.report();

        Trial arrays = new Trial("primitive arrays");
        for (int step = 0; step < 50 * rounds; step++) arrays.step(6, choice -> onArrays(arrays, choice), "");
        arrays.report();
    }

    static Object draw(Random random, int choice) {
        int first = random.nextInt() >> random.nextInt(32);
        long second = random.nextLong() >> random.nextInt(64);
        return switch (choice) {
            case 0 -> random.nextInt(first);
            case 1 -> random.nextInt(first, (int) second);
            case 2 -> random.nextLong(second);
            case 3 -> random.nextLong(second, random.nextLong());
            case 4 -> random.nextFloat(first) + " " + random.nextFloat();
            case 5 -> random.nextDouble(first, second);
            case 6 -> random.nextDouble(first);
            case 7 -> random.nextGaussian();
            default -> {
                byte[] bytes = new byte[first & 7];
                random.nextBytes(bytes);
                yield Arrays.toString(bytes);
            }
        };
    }

    static Object onBits(Trial trial, BitSet set, int choice) {
        int from = trial.below(200) - 2;
        int to = from + trial.below(80) - 2;
        BitSet other = BitSet.valueOf(new long[] {trial.random.nextLong(), 0, trial.below(3)});
        return switch (choice) {
            case 0 -> Trial.done(() -> set.set(from, to));
            case 1 -> Trial.done(() -> set.clear(from, to));
            case 2 -> Trial.done(() -> set.flip(from, to));
            case 3 -> Trial.done(() -> set.set(from, !set.get(from)));
            case 4 -> set.nextSetBit(from) + " " + set.nextClearBit(from);
            case 5 -> set.previousSetBit(from) + " " + set.previousClearBit(from);
            case 6 -> set.cardinality() + " " + set.length() + " " + set.hashCode() + " " + set.intersects(other);
            case 7 -> Trial.done(() -> set.xor(other));
            case 8 -> Trial.done(() -> set.andNot(other));
            case 9 -> Trial.done(() -> set.and(other));
            default -> set.get(from, to);
        };
    }

    static Object onArrays(Trial trial, int choice) {
        double[] doubles = new double[trial.below(9)];
        Arrays.setAll(doubles, index -> trial.oneOf(0.0, -0.0, Double.NaN, 0.0 / 0 * -1, -1.5, 2.0, 1 / 0.0));
        long[] longs = new long[trial.below(9)];
        Arrays.setAll(longs, index -> trial.random.nextLong() >> 62 << 31);
        int from = trial.below(6) - 1;
        int to = trial.below(9);
        switch (choice) {
            case 0 -> Arrays.sort(doubles, from, to);
            case 1 -> Arrays.sort(longs);
            case 2 -> Arrays.fill(longs, from, to, 7);
            case 3 -> Arrays.fill(doubles, -0.0);
        }
        double[] shorter = Arrays.copyOf(doubles, to);
        Object[] nested = {doubles, new Object[] {longs, null}};
        return Arrays.deepToString(nested) + Arrays.deepHashCode(nested) + Arrays.equals(doubles, shorter)
                + Arrays.mismatch(doubles, shorter) + Arrays.compare(doubles, shorter) + Arrays.binarySearch(longs, 0);
    }
}
