<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Likely mistakes and dead code. Layout is the formatter's job. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="SuppressWarningsFilter"/>
  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>

    <module name="AvoidStarImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="RedundantModifier">
      <!-- A public constructor of a hidden class matters to reflection. -->
      <property name="tokens" value="METHOD_DEF, VARIABLE_DEF, INTERFACE_DEF, ENUM_DEF, RECORD_DEF, RESOURCE"/>
    </module>

    <module name="AvoidDoubleBraceInitialization"/>
    <module name="CovariantEquals"/>
    <module name="DefaultComesLast"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="IllegalInstantiation">
      <property name="classes" value="java.lang.Boolean, java.lang.Integer, java.lang.Long"/>
    </module>
    <module name="MissingOverride"/>
    <module name="NoFinalizer"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>

    <module name="ModifierOrder"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>
    <module name="PackageName">
      <property name="format" value="^(dev\.offstage|de\.robv\.android\.xposed)(\.[a-z][a-z0-9]*)*$"/>
    </module>
    <module name="TypeName">
      <!-- The exception is Xposed's. -->
      <property name="format" value="^(XC_)?[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="LocalVariableName"/>
    <module name="ParameterName"/>
    <module name="UpperEll"/>
  </module>
</module>
