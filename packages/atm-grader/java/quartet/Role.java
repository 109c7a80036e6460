package quartet;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A submitted class, set against the interface that the assignment gives for it. */
final class Role {
    final Class<?> type;
    final boolean isSecondEdition;
    final List<String> extraMethods = new ArrayList<>();
    final List<String> extraFields = new ArrayList<>();
    final List<String> changedSignatures = new ArrayList<>();
    private final Map<String, Method> methods = new HashMap<>();

    /** A signature is a return type, a name and parameter types; those of the second edition come apart. */
    Role(Class<?> type, List<List<String>> signatures, List<List<String>> secondEdition) {
        this.type = type;
        // Init tells the editions apart: a getter for the account is a common extra in the first.
        isSecondEdition = !secondEdition.isEmpty() && find(secondEdition.get(0), true) != null;
        List<List<String>> required = new ArrayList<>(signatures);
        if (isSecondEdition) required.addAll(secondEdition);
        for (List<String> signature : required) bind(signature);
        for (Method method : type.getMethods()) {
            if (isExtra(method)) extraMethods.add(describe(method));
        }
        for (Field field : type.getFields()) {
            if (!field.isSynthetic()) extraFields.add(type.getSimpleName() + "." + field.getName());
        }
        Collections.sort(extraMethods);
        Collections.sort(extraFields);
    }

    /** The method that the protocol calls by this name, or null. */
    Method method(String name) {
        return methods.get(name);
    }

    /** What to declare its objects as: its interface, if every call compiles with that, or else the class. */
    Class<?> variableType(Collection<Role> all) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Class<?> candidate : owner.getInterfaces()) {
                if (hasEveryMethod(candidate) && fitsEveryParameter(candidate, all)) return candidate;
            }
        }
        return type;
    }

    private boolean hasEveryMethod(Class<?> candidate) {
        try {
            for (Method method : methods.values()) candidate.getMethod(method.getName(), method.getParameterTypes());
            return true;
        } catch (NoSuchMethodException missing) {
            return false;
        }
    }

    private boolean fitsEveryParameter(Class<?> candidate, Collection<Role> all) {
        for (Role role : all) {
            for (Method method : role.methods.values()) {
                for (Class<?> parameter : method.getParameterTypes()) {
                    if (parameter.isAssignableFrom(type) && !parameter.isAssignableFrom(candidate)) return false;
                }
            }
        }
        return true;
    }

    private void bind(List<String> signature) {
        Method method = find(signature, false);
        if (method == null) return;
        method.setAccessible(true);
        String name = signature.get(1);
        methods.put(Character.toLowerCase(name.charAt(0)) + name.substring(1), method);
        if (!isDeclaredAs(method, signature)) {
            changedSignatures.add(method.getReturnType().getSimpleName() + " " + describe(method));
        }
    }

    private static boolean isDeclaredAs(Method method, List<String> signature) {
        List<String> declared = new ArrayList<>();
        declared.add(method.getName());
        for (Class<?> parameter : method.getParameterTypes()) declared.add(parameter.getSimpleName());
        return declared.equals(signature.subList(1, signature.size())) && isKindOf(method.getReturnType(), signature.get(0));
    }

    // A method may return a narrower type than its interface says.
    private static boolean isKindOf(Class<?> type, String name) {
        if (type == null) return false;
        for (Class<?> parent : type.getInterfaces()) {
            if (isKindOf(parent, name)) return true;
        }
        return type.getSimpleName().equals(name) || isKindOf(type.getSuperclass(), name);
    }

    // Among overloads, the one most like the signature. Students do change letter case and types.
    private Method find(List<String> signature, boolean exactName) {
        Method best = null;
        int bestLikeness = -1;
        String name = signature.get(1);
        for (Method method : type.getMethods()) {
            Class<?>[] parameters = method.getParameterTypes();
            if (parameters.length != signature.size() - 2) continue;
            if (method.isSynthetic() && hasNamesake(method)) continue;
            boolean sameName = method.getName().equals(name);
            if (!sameName && (exactName || !method.getName().equalsIgnoreCase(name))) continue;
            int likeness = sameName ? 1 : 0;
            for (int i = 0; i < parameters.length; i++) {
                if (parameters[i].getSimpleName().equals(signature.get(i + 2))) likeness += 2;
            }
            if (likeness > bestLikeness) {
                best = method;
                bestLikeness = likeness;
            }
        }
        return best;
    }

    private boolean isExtra(Method method) {
        if (methods.containsValue(method)) return false;
        // A bridge to a method of a superclass that is not public stands for that method.
        if (method.isSynthetic() && hasNamesake(method)) return false;
        if (Modifier.isAbstract(method.getModifiers())) return false;
        try {
            Object.class.getMethod(method.getName(), method.getParameterTypes());
            return false;
        } catch (NoSuchMethodException notOfObject) {
            return true;
        }
    }

    private boolean hasNamesake(Method bridge) {
        for (Method method : type.getMethods()) {
            if (!method.isSynthetic() && method.getName().equals(bridge.getName())) return true;
        }
        return false;
    }

    private String describe(Method method) {
        List<String> parameters = new ArrayList<>();
        for (Class<?> parameter : method.getParameterTypes()) parameters.add(parameter.getSimpleName());
        return type.getSimpleName() + "." + method.getName() + "(" + String.join(", ", parameters) + ")";
    }
}
