// 文字と数の変換：かな、漢数字、ローマ数字、そして絵文字の幅。
final String 数字 = "〇一二三四五六七八九";
final TreeMap<Integer, String> ローマ数字 = new TreeMap<>();

enum 文字種 {
    ひらがな(0x3041, 0x3096), カタカナ(0x30A1, 0x30FC), 漢字(0x4E00, 0x9FFF), 絵文字(0x1F300, 0x1FAFF), その他(0, Character.MAX_CODE_POINT);

    private final int 始め, 終わり;

    文字種(int 始め, int 終わり) {
        this.始め = 始め;
        this.終わり = 終わり;
    }

    static 文字種 of(int 符号) {
        for (var 種 : values()) if (種.始め <= 符号 && 符号 <= 種.終わり) return 種;
        throw new AssertionError(符号);
    }
}

String カタカナに(String 文) {
    char[] 字 = 文.toCharArray();
    for (int i = 0; i < 字.length; i++) {
        if (文字種.of(字[i]) == 文字種.ひらがな) 字[i] += 'ア' - 'あ';
    }
    return new String(字);
}

/** 四桁ずつ区切って読む。「一十」「一百」「一千」の一は省く。 */
String 漢数字に(long 数) {
    if (数 == 0) return 数字.substring(0, 1);
    var 結果 = new StringBuilder();
    for (String 単位 : new String[] {"", "万", "億", "兆"}) {
        int 四桁 = (int) (数 % 10_000);
        数 /= 10_000;
        if (四桁 > 0) 結果.insert(0, 単位);
        for (int 位 = 0; 四桁 > 0; 位++, 四桁 /= 10) {
            int 桁 = 四桁 % 10;
            if (桁 == 0) continue;
            if (位 > 0) 結果.insert(0, "十百千".charAt(位 - 1));
            if (位 == 0 || 桁 > 1) 結果.insert(0, 数字.charAt(桁));
        }
    }
    return 結果.toString();
}

String ローマ数字に(int 数) {
    var 項 = ローマ数字.floorEntry(数);
    return 項 == null ? "" : 項.getValue() + ローマ数字に(数 - 項.getKey());
}

Map<文字種, StringBuilder> 分類(String 文) {
    Map<文字種, StringBuilder> 表 = new TreeMap<>();
    for (int i = 0, 符号; i < 文.length(); i += Character.charCount(符号)) {
        符号 = 文.codePointAt(i);
        表.computeIfAbsent(文字種.of(符号), 種 -> new StringBuilder()).appendCodePoint(符号);
    }
    return 表;
}

int 幅(String 文) {
    int[] 合計 = {0};
    分類(文).forEach((種, 字) -> 合計[0] += 字.toString().codePointCount(0, 字.length()) * switch (種) {
        case その他 -> 1;
        default -> 2;
    });
    return 合計[0];
}

void main() {
    String[] 記号 = "I IV V IX X XL L XC C CD D CM M".split(" ");
    int[] 値 = {1, 4, 5, 9, 10, 40, 50, 90, 100, 400, 500, 900, 1000};
    for (int i = 0; i < 値.length; i++) ローマ数字.put(値[i], 記号[i]);

    for (long 数 : List.of(0L, 14L, 1999L, 3_0405L, 1_2000_0000_0011L)) {
        IO.println("%,17d　%s　%s".formatted(数, 漢数字に(数), 0 < 数 && 数 < 4000 ? ローマ数字に((int) 数) : "―"));
    }
    for (String 文 : List.of("すしとラーメン🍣🍜", "たけやぶやけた", "Demiは小さいVM", "Ünïcödé")) {
        boolean 回文 = new StringBuilder(文).reverse().toString().equals(文);
        IO.println("|" + カタカナに(文) + " ".repeat(20 - 幅(文)) + "| " + 文.getBytes().length + "バイト " + 分類(文) + (回文 ? " 回文！" : ""));
    }
}
