package java.util;

/** Named settings, such as the system properties. */
public class Properties extends HashMap<Object, Object> {
    public String getProperty(String name) {
        return getProperty(name, null);
    }

    public String getProperty(String name, String fallback) {
        return get(name) instanceof String value ? value : fallback;
    }

    public Object setProperty(String name, String value) {
        return put(Objects.requireNonNull(name), Objects.requireNonNull(value));
    }

    public Set<String> stringPropertyNames() {
        Set<String> names = new HashSet<>();
        for (Object key : keySet()) {
            if (key instanceof String name && getProperty(name) != null) names.add(name);
        }
        return Collections.unmodifiableSet(names);
    }
}
