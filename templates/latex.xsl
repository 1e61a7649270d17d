<?xml version="1.0" encoding="UTF-8"?>
<!-- The appendix as a fragment for \input. Its text comes escaped; see docs/templates.md. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="text" encoding="UTF-8"/>

  <xsl:template match="/devinfo">
    <xsl:text>% Written by devinfo. It needs \usepackage{booktabs}.
\begingroup
\ifdim\linewidth&lt;300pt \scriptsize\else\small\fi
\raggedright\setlength{\parindent}{0pt}\setlength{\tabcolsep}{3pt}
</xsl:text>
    <xsl:apply-templates select="appendix/table"/>
    <xsl:value-of select="concat('&#10;\textbf{Method.} ', appendix/method, '\par\bigskip&#10;')"/>
    <xsl:call-template name="items">
      <xsl:with-param name="title">Caveats</xsl:with-param>
      <xsl:with-param name="items" select="appendix/caveat"/>
    </xsl:call-template>
    <xsl:call-template name="items">
      <xsl:with-param name="title">Measured limits</xsl:with-param>
      <xsl:with-param name="items" select="appendix/sentence"/>
    </xsl:call-template>
    <xsl:text>\par\endgroup&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="table">
    <xsl:variable name="columns" select="count(*[1]/cell)"/>
    <xsl:value-of select="concat('&#10;\textbf{', @title, '}\par\nopagebreak\smallskip&#10;')"/>
    <xsl:text>\begin{tabular}{@{}p{.37\linewidth}</xsl:text>
    <xsl:value-of select="concat('*{', $columns, '}{p{\dimexpr.625\linewidth/', $columns, '-2\tabcolsep}}@{}}&#10;\toprule&#10;')"/>
    <xsl:apply-templates select="*"/>
    <xsl:text>\bottomrule&#10;\end{tabular}\par\bigskip&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="heading | row">
    <xsl:if test="self::heading and position() > 1">\midrule&#10;</xsl:if>
    <xsl:text>\raggedright </xsl:text>
    <xsl:if test="self::heading">\itshape </xsl:if>
    <xsl:value-of select="@label"/>
    <xsl:for-each select="cell"> &amp; \raggedright <xsl:value-of select="."/></xsl:for-each>
    <xsl:text> \tabularnewline&#10;</xsl:text>
    <xsl:if test="self::heading and position() = 1">\midrule&#10;</xsl:if>
  </xsl:template>

  <xsl:template name="items">
    <xsl:param name="title"/>
    <xsl:param name="items"/>
    <xsl:if test="$items">
      <xsl:value-of select="concat('&#10;\textbf{', $title, '}\par\nopagebreak&#10;')"/>
      <xsl:for-each select="$items"><xsl:value-of select="concat('\smallskip\hangindent=1em ', ., '\par&#10;')"/></xsl:for-each>
      <xsl:text>\bigskip&#10;</xsl:text>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
