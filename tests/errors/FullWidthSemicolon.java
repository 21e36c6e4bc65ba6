public class FullWidthSemicolon {
    String 名前 = "値"； // error: illegal character `；`
}
