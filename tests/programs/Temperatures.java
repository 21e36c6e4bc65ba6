// Summarises comma-separated input, and reports its bad lines.
import java.io.*;
import java.util.*;

public class Temperatures {
    static class Stats {
        int n; double sum, min = Double.POSITIVE_INFINITY, max = -Double.MAX_VALUE;
        final List<Double> all = new ArrayList<>();
        void add(double d) { n++; sum += d; min = Double.min(min, d); max = Math.max(max, d); all.add(d); }
        double median() { Collections.sort(all); return n % 2 == 1 ? all.get(n / 2) : (all.get(n / 2 - 1) + all.get(n / 2)) / 2; }
    }
    static List<String> fields(String line) throws IOException {
        List<String> out = new ArrayList<>();
        StringWriter cur = new StringWriter();
        boolean quoted = false;
        try (Reader r = new StringReader(line)) {
            for (int c = r.read(); c != -1; c = r.read()) {
                if (c == '"') quoted ^= true;
                else if (c == ',' && !quoted) { out.add(cur.toString()); cur.getBuffer().setLength(0); }
                else cur.write(c);
            }
        }
        out.add(cur.toString());
        return out;
    }
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out, java.nio.charset.StandardCharsets.UTF_8));
        List<String> head = fields(in.readLine());
        SortedMap<String, Stats> by = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        String line;
        int no = 1;
        while ((line = in.readLine()) != null) {
            no++;
            if (line.isEmpty() || line.startsWith("#")) continue;
            try {
                List<String> f = fields(line);
                double v = Double.parseDouble(f.get(head.indexOf("temp")));
                by.computeIfAbsent(f.get(0), k -> new Stats()).add(v);
            } catch (RuntimeException e) {
                bw.write("line " + no + ": " + e);
                bw.newLine();
            }
        }
        bw.flush();
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        PrintStream old = System.out;
        System.setOut(new PrintStream(captured, true, "UTF-8"));
        int w = Collections.max(by.keySet(), Comparator.comparingInt(String::length)).length();
        by.forEach((k, s) -> System.out.printf("%-" + w + "s|% 6.1f|% 6.1f|%7.2f|%s%n", k, s.min, s.max, s.sum / s.n, s.median()));
        System.setOut(old);
        for (String row : captured.toString("UTF-8").split(System.lineSeparator())) System.out.println("> " + row);
        StringBuilder sb = new StringBuilder();
        try (Formatter f = new Formatter(sb, Locale.ENGLISH)) { f.format("%d cities, first %s", by.size(), by.firstKey()); }
        System.out.println(sb);
        StringTokenizer t = new StringTokenizer("3+4*(2-1)", "+-*()", true);
        System.out.println(t.countTokens() + " " + Collections.list(t));
        System.out.write('!');
        System.out.flush();
    }
}
