// C-like code on bytes and words: SHA-256, Base64 and a hex dump.
public final class Sha256 {
	private static final int K[] = new int[64];
	private static final int H0[] = new int[8];
	private static final char[] B64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".toCharArray();

	static {
		/* The constants are the fractional bits of the roots of the first primes. */
		int found = 0;
		next:
		for (int p = 2; found < 64; p++) {
			for (int d = 2; d * d <= p; d++)
				if (p % d == 0)
					continue next;
			if (found < 8)
				H0[found] = fraction(Math.sqrt(p));
			K[found++] = fraction(Math.cbrt(p));
		}
	}

	private Sha256() {
	}

	private static int fraction(double x) {
		return (int) (long) ((x - (int) x) * 0x1p32);
	}

	private static int ror(int x, int n) {
		return x >>> n | x << -n;
	}

	static byte[] digest(byte[] msg) {
		int len = (msg.length + 72) & ~63, i, j;
		byte[] buf = new byte[len], out = new byte[32];
		int[] h = H0.clone(), w = new int[64];

		System.arraycopy(msg, 0, buf, 0, msg.length);
		buf[msg.length] = (byte) 0x80;
		for (i = 0; i < 8; i++)
			buf[len - 1 - i] = (byte) (msg.length * 8L >>> (i << 3));

		for (j = 0; j < len; ) {
			for (i = 0; i < 16; i++)
				w[i] = buf[j++] << 24 | (buf[j++] & 0xff) << 16 | (buf[j++] & 0xff) << 8 | buf[j++] & 0xff;
			for (; i < 64; i++) {
				int x = w[i - 15], y = w[i - 2];
				w[i] = w[i - 16] + (ror(x, 7) ^ ror(x, 18) ^ x >>> 3) + w[i - 7] + (ror(y, 17) ^ ror(y, 19) ^ y >>> 10);
			}
			int a = h[0], b = h[1], c = h[2], d = h[3], e = h[4], f = h[5], g = h[6], k = h[7];
			for (i = 0; i < 64; i++) {
				int t1 = k + (ror(e, 6) ^ ror(e, 11) ^ ror(e, 25)) + (e & f ^ ~e & g) + K[i] + w[i];
				int t2 = (ror(a, 2) ^ ror(a, 13) ^ ror(a, 22)) + (a & b ^ a & c ^ b & c);
				k = g; g = f; f = e; e = d + t1;
				d = c; c = b; b = a; a = t1 + t2;
			}
			h[0] += a; h[1] += b; h[2] += c; h[3] += d;
			h[4] += e; h[5] += f; h[6] += g; h[7] += k;
		}
		for (i = 0; i < 32; i++)
			out[i] = (byte) (h[i / 4] >> 24 - i % 4 * 8);
		return out;
	}

	static String base64(byte[] in) {
		StringBuffer sb = new StringBuffer(in.length * 4 / 3 + 3);
		for (int i = 0; i < in.length; i += 3) {
			int n = Math.min(3, in.length - i), v = 0;
			for (int k = 0; k < 3; k++)
				v = v << 8 | (k < n ? in[i + k] & 0xFF : 0);
			for (int k = 0; k < 4; k++)
				sb.append(k <= n ? B64[v >> 18 - 6 * k & 077] : '=');
		}
		return sb.toString();
	}

	static void dump(byte[] data) {
		for (int off = 0; off < data.length; off += 16) {
			char[] ascii = new char[16];
			System.out.format("%04X ", off);
			for (int i = 0; i < 16; i++) {
				byte b = data[off + i];
				System.out.format(" %02x", b);
				ascii[i] = b >= ' ' && b < 0x7f ? (char) b : '.';
			}
			System.out.print("  ");
			System.out.println(ascii);
		}
	}

	public static void main(String[] argv) {
		String[] inputs = { "", "abc", "naïve café ☕", "0123456789".repeat(13) };
		for (int i = 0; i < inputs.length; i++) {
			byte[] sum = digest(inputs[i].getBytes());
			System.out.println(inputs[i].length() + " chars: " + base64(sum));
			dump(sum);
		}
	}
}
