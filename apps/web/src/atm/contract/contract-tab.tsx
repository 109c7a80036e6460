export const ContractTab = () => null;
