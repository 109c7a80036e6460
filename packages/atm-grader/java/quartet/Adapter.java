package quartet;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Serves a submission's three classes over the protocol, by reflection. */
@SuppressWarnings("unchecked")
public final class Adapter {
    private final Map<String, Object> setup;
    private final Map<String, Role> roles = new LinkedHashMap<>();
    private final Map<Integer, Object> objects = new HashMap<>();
    private final Map<Integer, Role> roleOfObject = new HashMap<>();
    private final Map<Object, Integer> refs = new IdentityHashMap<>();
    private int lastRef;
    private URLClassLoader loader;

    private Adapter(Map<String, Object> setup) {
        this.setup = setup;
    }

    /** The one argument is JSON, URL-encoded so that it passes through any locale. */
    public static void main(String[] args) throws IOException {
        Map<String, Object> setup = Json.parse(URLDecoder.decode(args[0], "UTF-8"));
        Channel channel = new Channel(((Double) setup.get("outputBytes")).longValue());
        Adapter adapter = new Adapter(setup);
        for (Map<String, Object> request; (request = channel.receive()) != null; ) {
            Map<String, Object> reply = adapter.answer(request);
            reply.put("id", ((Double) request.get("id")).longValue());
            channel.send(reply);
        }
        // The submission may have left threads running.
        Runtime.getRuntime().halt(0);
    }

    private Map<String, Object> answer(Map<String, Object> request) {
        try {
            switch ((String) request.get("op")) {
                case "ping":
                    return Json.object();
                case "hello":
                case "reset":
                    return greet();
                case "create":
                    if (request.containsKey("forget")) forget();
                    return create((String) request.get("class"));
                default:
                    return call(request);
            }
        } catch (InvocationTargetException thrown) {
            return describeThrow(thrown.getCause());
        } catch (ExceptionInInitializerError error) {
            return crash("a static initialiser threw " + error.getCause());
        } catch (Throwable error) {
            return crash(error.toString());
        }
    }

    private Map<String, Object> greet() throws ClassNotFoundException, IOException {
        loadAfresh();
        List<String> extraMethods = new ArrayList<>();
        List<String> extraFields = new ArrayList<>();
        List<String> changedSignatures = new ArrayList<>();
        for (Map<String, Object> entry : (List<Map<String, Object>>) setup.get("classes")) {
            Role role = new Role(
                    Class.forName((String) entry.get("type"), false, loader),
                    (List<List<String>>) entry.get("signatures"),
                    (List<List<String>>) entry.get("secondEdition"));
            roles.put((String) entry.get("name"), role);
            extraMethods.addAll(role.extraMethods);
            extraFields.addAll(role.extraFields);
            changedSignatures.addAll(role.changedSignatures);
        }
        Map<String, Object> greeting = Json.object(
                "protocol", 1, "language", "java", "copies", true, "resets", true,
                "extraMethods", extraMethods, "extraFields", extraFields, "changedSignatures", changedSignatures);
        greeting.putAll(spelling());
        return Json.object("result", greeting);
    }

    /** The names with which a counterexample compiles against this submission. */
    private Map<String, Object> spelling() {
        Map<String, Object> typeNames = Json.object();
        Map<String, Object> methodNames = Json.object();
        for (Map<String, Object> entry : (List<Map<String, Object>>) setup.get("classes")) {
            Role role = roles.get((String) entry.get("name"));
            typeNames.put((String) entry.get("layer"), role.variableType(roles.values()).getSimpleName());
            for (Map.Entry<String, String> id : ((Map<String, String>) entry.get("methodIds")).entrySet()) {
                Method method = role.method(id.getKey());
                if (method != null) methodNames.put(id.getValue(), method.getName());
            }
        }
        return Json.object("typeNames", typeNames, "methodNames", methodNames);
    }

    // Classes from a new loader have new static fields, and come far sooner than a new JVM.
    private void loadAfresh() throws IOException {
        forget();
        if (loader != null) loader.close();
        List<URL> urls = new ArrayList<>();
        for (String path : (List<String>) setup.get("classpath")) urls.add(new File(path).toURI().toURL());
        loader = new URLClassLoader(urls.toArray(new URL[0]));
        Thread.currentThread().setContextClassLoader(loader);
    }

    private void forget() {
        objects.clear();
        roleOfObject.clear();
        refs.clear();
    }

    private Map<String, Object> create(String name) throws ReflectiveOperationException {
        Role role = roles.get(name);
        if (role == null) return Json.object("fault", ((Map<String, Object>) setup.get("absent")).get(name));
        Constructor<?> constructor;
        try {
            constructor = role.type.getDeclaredConstructor();
        } catch (NoSuchMethodException missing) {
            return Json.object("fault", name + " has no constructor without arguments");
        }
        constructor.setAccessible(true);
        Map<String, Object> result = refer(constructor.newInstance(), role);
        if (role.isSecondEdition) result.put("edition", 2);
        return Json.object("result", result);
    }

    private Map<String, Object> call(Map<String, Object> request) throws ReflectiveOperationException {
        int ref = ((Double) request.get("ref")).intValue();
        Role role = roleOfObject.get(ref);
        String name = (String) request.get("method");
        Method method = role.method(name);
        if (method == null) {
            String javaName = Character.toUpperCase(name.charAt(0)) + name.substring(1);
            return Json.object("fault", role.type.getSimpleName() + " has no public method " + javaName
                    + " with the parameters of the interface");
        }
        Object[] args = ((List<Object>) request.get("args")).toArray();
        Class<?>[] types = method.getParameterTypes();
        for (int i = 0; i < args.length; i++) args[i] = decode(args[i], types[i]);
        Object result;
        try {
            result = method.invoke(objects.get(ref), args);
        } catch (IllegalArgumentException mismatch) {
            return Json.object("fault", role.type.getSimpleName() + "." + method.getName()
                    + " does not take the parameter types of the interface");
        }
        return method.getReturnType() == void.class ? Json.object() : Json.object("result", encode(result));
    }

    private Object decode(Object value, Class<?> type) {
        // Equal literals are one object in Java, and only a copy shows up a comparison by ==.
        if (value instanceof String) return ((String) value).intern();
        if (value instanceof Double) return toAmount((Double) value, type);
        if (!(value instanceof Map)) return value;
        Map<String, Object> tagged = (Map<String, Object>) value;
        if (tagged.containsKey("ref")) return objects.get(((Double) tagged.get("ref")).intValue());
        if (tagged.containsKey("copy")) return new String((String) tagged.get("copy"));
        return toAmount(Double.valueOf((String) tagged.get("number")), type);
    }

    private static Object toAmount(Double amount, Class<?> type) {
        if (type == float.class || type == Float.class) return amount.floatValue();
        if (type == BigDecimal.class) return Double.isFinite(amount) ? BigDecimal.valueOf(amount) : null;
        return amount;
    }

    private Object encode(Object value) {
        if (value == null || value instanceof Boolean || value instanceof String) return value;
        if (value instanceof Number) {
            Double number = ((Number) value).doubleValue();
            return Double.isFinite(number) ? number : Json.object("number", number.toString());
        }
        Role account = roles.get("Account");
        if (refs.containsKey(value) || (account != null && account.type.isInstance(value))) {
            return refer(value, account);
        }
        return Json.object();
    }

    private Map<String, Object> refer(Object object, Role role) {
        if (!refs.containsKey(object)) {
            refs.put(object, ++lastRef);
            objects.put(lastRef, object);
            roleOfObject.put(lastRef, role);
        }
        return Json.object("ref", refs.get(object));
    }

    private static Map<String, Object> describeThrow(Throwable thrown) {
        if (thrown instanceof StackOverflowError) return Json.object("fault", "the program overflowed its stack");
        if (thrown instanceof VirtualMachineError || thrown instanceof LinkageError) return crash(thrown.toString());
        return Json.object("error", Json.object("type", thrown.getClass().getSimpleName(), "message", thrown.getMessage()));
    }

    private static Map<String, Object> crash(String cause) {
        return Json.object("fault", "the program crashed: " + cause, "fatal", true);
    }
}
