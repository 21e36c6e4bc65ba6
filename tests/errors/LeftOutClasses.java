// expected: Demi's output, not HotSpot's
import java.math.*;
import java.sql.Connection;
import java.time.Instant;
import javax.swing.*;

public class LeftOutClasses {
    MathContext context; // error: `java.math.MathContext` is left out
    Instant instant; // error: `java.time.Instant` is left out
    ProcessBuilder builder; // error: `java.lang.ProcessBuilder` is left out
    JFrame frame; // error: left out
}
