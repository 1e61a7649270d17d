<?xml version="1.0" encoding="UTF-8"?>
<!-- A comparison as a fragment for \input. All text comes escaped. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="text" encoding="UTF-8"/>

  <xsl:template match="/sheet">
    <xsl:text>% Written by devinfo. It needs \usepackage{booktabs}.&#10;</xsl:text>
    <xsl:apply-templates select="table"/>
  </xsl:template>

  <xsl:template match="table">
    <xsl:variable name="columns" select="count(heading/cell) - 1"/>
    <xsl:variable name="star" select="substring('*', 1, $columns > 1)"/>
    <xsl:value-of select="concat('&#10;\begin{table', $star, '}&#10;\caption{', @title, '}\label{tab:devinfo-', @key, '}&#10;')"/>
    <xsl:text>\footnotesize\setlength{\tabcolsep}{3pt}&#10;\begin{tabular}{@{}p{.26\linewidth}</xsl:text>
    <xsl:value-of select="concat('*{', $columns, '}{p{\dimexpr.735\linewidth/', $columns, '-2\tabcolsep}}@{}}&#10;\toprule&#10;')"/>
    <xsl:apply-templates select="*"/>
    <xsl:text>\bottomrule&#10;\end{tabular}\par\smallskip\raggedright&#10;</xsl:text>
    <xsl:if test="position() = last()">
      <xsl:for-each select="../note"><xsl:value-of select="concat(., '&#10;')"/></xsl:for-each>
    </xsl:if>
    <xsl:value-of select="concat('\end{table', $star, '}&#10;')"/>
  </xsl:template>

  <xsl:template match="heading | row">
    <xsl:for-each select="cell"><xsl:if test="position() > 1"> &amp; </xsl:if>\raggedright <xsl:value-of select="."/></xsl:for-each>
    <xsl:text> \tabularnewline&#10;</xsl:text>
    <xsl:if test="self::heading">\midrule&#10;</xsl:if>
  </xsl:template>
</xsl:stylesheet>
