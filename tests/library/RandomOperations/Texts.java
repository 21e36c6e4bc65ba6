import java.util.*;

/** Formats, well made and not, and scanning of awkward tokens. */
class Texts {
    static void run(int rounds) {
        Trial formats = new Trial("Formatter");
        for (int step = 0; step < 500 * rounds; step++) {
            char conversion = "ddddfffffeegGEsSbcxXoh%nq".charAt(formats.below(25));
            String format = "<" + specifier(formats) + conversion + formats.oneOf(">", ">", ">", ">", " %<s", " %s");
            Object argument = argument(formats, formats.below(8) == 0 ? formats.oneOf('d', 'f', 's') : conversion);
            formats.record(format + " of " + argument, () -> new Formatter().format(format, argument));
        }
        formats.report();

        Trial scans = new Trial("Scanner");
        for (int round = 0; round < 5 * rounds; round++) {
            StringBuilder input = new StringBuilder();
            for (int token = 0; token < 12; token++) {
                input.append(scans.oneOf("12", "-7", "+3", "1,234", "12,34", "99999999999", "1.5", ".5", "5.", "1e3", "1e",
                        "NaN", "-Infinity", "TRUE", "word", "-", "", "1.5f"));
                input.append(scans.oneOf(" ", "  ", "\n", "\r\n", "\t", " \n"));
            }
            Scanner scanner = new Scanner(input.toString());
            for (int step = 0; step < 30; step++) scans.step(9, choice -> scan(scanner, choice), "");
        }
        scans.report();
    }

    static String specifier(Trial trial) {
        String index = trial.below(12) == 0 ? trial.oneOf("1$", "2$") : "";
        String flags = trial.oneOf("", "", "", "", "-", "+", " ", "0", ",", "(", "#") + trial.oneOf("", "", "", "", "0", ",");
        String width = trial.coin() ? "" : "" + (1 + trial.below(20));
        return "%" + index + flags + width + (trial.below(3) > 0 ? "" : "." + trial.below(12));
    }

    static Object argument(Trial trial, char conversion) {
        long whole = trial.random.nextLong() >> trial.below(64);
        double fraction = Double.parseDouble(whole % 100_000 + "e" + (trial.below(24) - 12));
        if ("fegGE".indexOf(conversion) >= 0) {
            return trial.<Object>oneOf(fraction, fraction, fraction, (float) fraction, trial.random.nextDouble(),
                    trial.oneOf(0.0, -0.0, 0.5, 9.9999995, 0.00009999996, 1e100, 4.9e-324, Double.NaN, -1 / 0.0, null));
        }
        if ("dxXoc".indexOf(conversion) >= 0) return trial.<Object>oneOf(whole, (int) whole, (short) (whole % 128), (byte) whole);
        return trial.<Object>oneOf("text", 'c', true, false, null, 1.5, 7L);
    }

    static Object scan(Scanner scanner, int choice) {
        return switch (choice) {
            case 0 -> scanner.hasNextInt() + " " + scanner.hasNextLong() + " " + scanner.hasNextBoolean();
            case 1 -> scanner.hasNext() + " " + scanner.hasNextLine() + " " + scanner.hasNextDouble();
            case 2 -> scanner.nextLine();
            case 3, 4 -> scanner.nextInt();
            case 5 -> scanner.nextLong();
            case 6 -> scanner.nextDouble();
            default -> scanner.next();
        };
    }
}
