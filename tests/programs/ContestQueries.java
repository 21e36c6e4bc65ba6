// Contest style: terse names, global arrays, a union-find, a Fenwick tree and modular counting.
import java.io.*;
import java.util.*;

public class ContestQueries {
    static final int MOD = (int) 1e9 + 7;
    static final long INF = Long.MAX_VALUE / 4;
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static String[] tok = {};
    static int ptr, n, m;
    static int[] par, bit;
    static List<int[]>[] adj;

    static int ni() throws IOException {
        while (ptr == tok.length) {
            tok = br.readLine().trim().split("\\s+");
            ptr = 0;
        }
        return Integer.parseInt(tok[ptr++]);
    }

    static int find(int x) { return par[x] == x ? x : (par[x] = find(par[x])); }
    static void add(int i, int v) { for (; i < bit.length; i += i & -i) bit[i] += v; }
    static int sum(int i) { int s = 0; for (; i > 0; i -= i & -i) s += bit[i]; return s; }

    static long pw(long b, long e) {
        long r = 1;
        for (b %= MOD; e > 0; e >>= 1, b = b * b % MOD) if ((e & 1) != 0) r = r * b % MOD;
        return r;
    }

    static long[] dijkstra(int s) {
        long[] d = new long[n];
        Arrays.fill(d, INF);
        PriorityQueue<long[]> pq = new PriorityQueue<>(Comparator.comparingLong(a -> a[0]));
        pq.offer(new long[]{d[s] = 0, s});
        while (!pq.isEmpty()) {
            long[] c = pq.poll();
            int u = (int) c[1];
            if (c[0] > d[u]) continue;
            for (int[] e : adj[u]) if (d[u] + e[1] < d[e[0]]) pq.offer(new long[]{d[e[0]] = d[u] + e[1], e[0]});
        }
        return d;
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws IOException {
        StringBuilder sb = new StringBuilder();
        int t = ni(), tc = 0;
        while (t-- > 0) {
            n = ni(); m = ni();
            int[][] es = new int[m][];
            adj = new ArrayList[n];
            Arrays.setAll(adj, i -> new ArrayList<>());
            for (int i = 0; i < m; ++i) {
                int u = ni() - 1, v = ni() - 1, w = ni();
                es[i] = new int[]{u, v, w};
                adj[u].add(new int[]{v, w});
                adj[v].add(new int[]{u, w});
            }
            bit = new int[101];
            int inv = 0;
            for (int i = m - 1; i >= 0; i--) { inv += sum(es[i][2] - 1); add(es[i][2], 1); }
            Arrays.sort(es, (a, b) -> a[2] != b[2] ? a[2] - b[2] : a[0] - b[0]);
            par = new int[n];
            for (int i = 0; i < n; i++) par[i] = i;
            long mst = 0;
            int comps = n;
            for (int[] e : es) {
                int a = find(e[0]), b = find(e[1]);
                if (a == b) continue;
                par[a] = b; mst += e[2]; comps--;
            }
            long[][] ds = new long[n][], dp = new long[1 << n][n];
            for (int i = 0; i < n; i++) ds[i] = dijkstra(i);
            for (long[] r : dp) Arrays.fill(r, INF);
            dp[1][0] = 0;
            for (int s = 1; s < 1 << n; s++)
                for (int u = 0; u < n; u++)
                    for (int v = 0; v < n; v++)
                        if ((s >> u & 1) == 1 && (s & 1 << v) == 0)
                            dp[s | 1 << v][v] = Math.min(dp[s | 1 << v][v], dp[s][u] + ds[u][v]);
            long best = dp[(1 << n) - 1][n - 1];
            sb.append("Case #").append(++tc).append(": ").append(comps > 1 ? "IMPOSSIBLE" : mst).append(' ')
                .append(best >= INF ? -1 : best).append(' ').append(inv).append(' ').append(pw(mst, MOD - 2)).append('\n');
        }
        System.out.print(sb);
    }
}
