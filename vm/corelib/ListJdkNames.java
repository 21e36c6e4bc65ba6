// Writes the tables in compiler/src/jdk, with which the compiler tells a left-out name from a
// misspelt one. From the repository's root, with JDK 25:
//
//     java vm/corelib/ListJdkNames.java
import static javax.lang.model.element.Modifier.PRIVATE;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.tools.ToolProvider;

public class ListJdkNames {
    static final Path TABLES = Path.of("compiler/src/jdk");

    /** The packages of `java.base` that are too seldom used to list class by class. */
    static final String UNLISTED = "javax\\..*|java\\.lang\\.classfile.*|java\\.security\\..*|.*\\.spi";

    /** What each of Demi's classes declares: `name` for a field, `name/arity` for a method. */
    static final Map<Class<?>, List<String>> declared = new TreeMap<>(Comparator.comparing(Class::getName));

    public static void main(String[] args) throws Exception {
        Files.write(TABLES.resolve("classes.txt"), classes());
        Files.write(TABLES.resolve("left_out_members.txt"), leftOutMembers());
    }

    /** A line for each everyday package of `java.base`: its name, then its public classes. */
    static List<String> classes() throws Exception {
        var base = Object.class.getModule();
        var root = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules", base.getName());
        var lines = new ArrayList<String>();
        for (var name : new TreeSet<>(base.getPackages())) {
            if (!base.isExported(name) || name.matches(UNLISTED)) continue;
            var classes = Files.list(root.resolve(name.replace('.', '/')))
                    .map(file -> file.getFileName().toString())
                    .filter(file -> file.matches("\\w+\\.class"))
                    .map(file -> file.replace(".class", ""))
                    .filter(type -> Modifier.isPublic(Class.forName(base, name + "." + type).getModifiers()));
            lines.add(name + " " + String.join(" ", classes.sorted().toList()));
        }
        return lines;
    }

    /** A line for each of Demi's classes that lacks something: its name, then what it lacks. */
    static List<String> leftOutMembers() throws Exception {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, null);
        var paths = Files.walk(Path.of("vm/corelib/src/java")).filter(Files::isRegularFile).toList();
        var task = (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(paths));
        for (var unit : task.parse())
            for (var type : unit.getTypeDecls()) read(unit.getPackageName() + ".", type);
        var lines = new ArrayList<String>();
        for (var type : declared.keySet()) {
            var missing = missing(type);
            ancestors(type).filter(each -> each != type && declared.containsKey(each))
                    .forEach(each -> missing(each).stream().filter(it -> !it.startsWith("<")).forEach(missing::remove));
            if (!missing.isEmpty()) lines.add(type.getName() + " " + String.join(" ", missing));
        }
        return lines;
    }

    static void read(String prefix, Tree tree) {
        if (!(tree instanceof ClassTree type)) return;
        String name = prefix + type.getSimpleName();
        var members = new ArrayList<String>();
        for (var member : type.getMembers()) {
            if (member instanceof VariableTree field) members.add(field.getName().toString());
            if (member instanceof MethodTree method && !method.getModifiers().getFlags().contains(PRIVATE))
                members.add(method.getName() + "/" + method.getParameters().size());
            read(name + "$", member);
        }
        var twin = Class.forName(Object.class.getModule(), name);
        if (twin == null) twin = Class.forName(ModuleLayer.boot().findModule("java.management").get(), name);
        if (twin != null && isVisible(twin.getModifiers())) declared.put(twin, members);
    }

    static Set<String> missing(Class<?> type) {
        var methods = Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods())).filter(it -> !it.isBridge() || it.getReturnType() == void.class);
        var wanted = new ArrayList<String>();
        Stream.<Executable>concat(methods, Stream.of(type.getDeclaredConstructors()))
                .filter(it -> isVisible(it.getModifiers()))
                .map(it -> Map.entry(it instanceof Method ? it.getName() : "<init>", List.of(it.getParameterTypes())))
                .distinct()
                .forEach(it -> wanted.add(it.getKey() + "/" + it.getValue().size()));
        for (var field : type.getFields()) wanted.add(field.getName());
        declared.get(type).forEach(wanted::remove);
        ancestors(type).distinct().filter(each -> each != type).flatMap(each -> declared.getOrDefault(each, List.of()).stream())
                .filter(member -> !member.startsWith("<")).forEach(wanted::remove);
        if (type.isEnum()) wanted.removeAll(List.of("values/0", "valueOf/1"));
        return new TreeSet<>(wanted);
    }

    static Stream<Class<?>> ancestors(Class<?> type) {
        var direct = Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(Stream.of(type), direct.flatMap(ListJdkNames::ancestors));
    }

    static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
