package quartet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the JSON that the grader writes, and writes JSON for it. A JDK has no library for this. */
public final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** Reads an object with no white space in it. Every number is a Double. */
    @SuppressWarnings("unchecked")
    public static Map<String, Object> parse(String text) {
        return (Map<String, Object>) new Json(text).value();
    }

    /** Makes an object of keys and values in turn. */
    public static Map<String, Object> object(Object... pairs) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) object.put((String) pairs[i], pairs[i + 1]);
        return object;
    }

    /** Writes maps, lists, strings, finite numbers, booleans and null, in ASCII. */
    public static StringBuilder write(Object value, StringBuilder out) {
        String comma = "";
        if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
                write(field.getValue(), write(field.getKey(), out.append(comma)).append(':'));
                comma = ",";
            }
            return out.append('}');
        }
        if (value instanceof Iterable) {
            out.append('[');
            for (Object item : (Iterable<?>) value) {
                write(item, out.append(comma));
                comma = ",";
            }
            return out.append(']');
        }
        if (!(value instanceof String)) return out.append(value);
        out.append('"');
        for (char c : ((String) value).toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') out.append(c);
            else out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
        return out.append('"');
    }

    private Object value() {
        if (take("\"")) return string();
        if (take("{")) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (; !take("}"); take(",")) {
                String key = (String) value();
                take(":");
                object.put(key, value());
            }
            return object;
        }
        if (take("[")) {
            List<Object> list = new ArrayList<>();
            for (; !take("]"); take(",")) list.add(value());
            return list;
        }
        if (take("true")) return true;
        if (take("false")) return false;
        if (take("null")) return null;
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        return Double.valueOf(text.substring(start, at));
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        for (char c = text.charAt(at++); c != '"'; c = text.charAt(at++)) {
            if (c != '\\') out.append(c);
            else if (take("u")) out.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
            else out.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
        }
        return out.toString();
    }

    private boolean take(String token) {
        boolean found = text.startsWith(token, at);
        if (found) at += token.length();
        return found;
    }
}
